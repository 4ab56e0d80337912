yeewave_test(view yeewave_view)
