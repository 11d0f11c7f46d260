"""The method of Suzuki, Matsubara and Yoshikawa, sections 3.2 to 3.4, exactly."""
