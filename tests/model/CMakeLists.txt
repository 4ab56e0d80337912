yeewave_test(model yeewave_backends)
