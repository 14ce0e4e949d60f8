import pytest

from mark1.console.close_up.measures import amps, ohms, volts


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (volts(-2.5881), "−2.59 V"),
        (volts(11, 4), "+11.00 V"),
        (volts(0.99996), "+1.00 V"),
        (volts(0.0123), "+12.3 mV"),
        (volts(-1e-12), "0 V"),
        (amps(5e-5), "+50.0 µA"),
        (amps(-0.00125), "−1.25 mA"),
        (amps(0), "0 µA"),
        (ohms(97_120), "97.1 k\u2126"),
        (ohms(1e12), "1,000,000 M\u2126"),
    ],
)
def test_a_measure_has_its_sign_its_figures_and_a_fitting_unit(written, expected):
    assert written == expected
