"""One module for each format that Mokuji exports. Each writes to a binary stream."""
