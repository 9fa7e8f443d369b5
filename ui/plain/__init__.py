"""The line-by-line front end: for pipes, screen readers and the simplest terminals."""
