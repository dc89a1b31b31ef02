"""Every module here is loaded, and registers its checks with `harness.check`."""
