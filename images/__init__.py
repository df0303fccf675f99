"""Pictures: state, events and translated labels in, PNG bytes out. All of it is private."""
