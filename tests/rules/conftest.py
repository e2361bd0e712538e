def pytest_configure(config):
    config.addinivalue_line("markers", "pitfall(fault): a fault of other card games that this test rules out")
