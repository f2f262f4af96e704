"""What the scripts and the checks of testsuite/ share."""
