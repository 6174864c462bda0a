// Stands in for a library that jest cannot load and that no test needs.
