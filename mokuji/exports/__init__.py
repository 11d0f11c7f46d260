"""The tables that Mokuji exports, and one module for each format. Each writes to a binary stream."""
