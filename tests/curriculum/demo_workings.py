"""A second way to each key of the demo: numerically, by counting, or from another law.

An entry is a working, and the figures of the exercises `a`, `b` and `c` that it stands for.
"""

from itertools import permutations, product
from math import dist, hypot
from statistics import mean, pstdev

from mpmath import acos, cos, degrees, det, diff, exp, findroot, npdf, pi, quad, radians, sin, sqrt

G, C, H, E = 9.81, 299_792_458, 6.62607015e-34, 1.602176634e-19
REST_ENERGY, RYDBERG = 510_999, 1.09678e7


def slope(f):
    return lambda x: diff(f, x)


def flat(f, near):
    return findroot(slope(f), (near, near * 1.01))


def zeros(f):
    return "; ".join(str(x) for x in range(-20, 21) if f(x) == 0)


def falling(f):
    steps = [x for x in range(-20, 21) if f(x + 1) < f(x)]
    return f"]{steps[0]}; {steps[-1] + 1}["


def moved(p, q, a, b, months):
    for _ in range(months):
        net = (a * p - b * q) / 100
        a, b = a - net, b + net
    return a


def binomial(n, p):
    row = [1]
    for _ in range(n):
        row = [miss * (1 - p) + hit * p for miss, hit in zip([*row, 0], [0, *row], strict=True)]
    return row


def fall_time(height):
    return findroot(lambda t: quad(lambda u: G * u, [0, t]) - height, 2)


def orbit_speed(km):
    """Scaled from the geostationary orbit, by Kepler's third law."""
    return 2 * pi * km / (86_164 * (km / 42_164) ** 1.5)


WORKINGS = {
    "math-derivative-1": (
        lambda a, b: quad(lambda x: 2 * x, [a, b]) / (b - a),
        (1, 4),
        (2, 7),
        (3, 10),
    ),
    "math-derivative-2": (lambda k, a: diff(lambda x: k * x**2, a), (3, 2), (2, 4), (5, 3)),
    "math-zeros-1": (
        lambda p, q: zeros(lambda x: x**3 - p * x**2 + q * x),
        (5, 6),
        (9, 14),
        (11, 24),
    ),
    "math-zeros-2": (
        lambda p, q: zeros(lambda x: x**4 - p * x**2 + q),
        (13, 36),
        (26, 25),
        (20, 64),
    ),
    "math-power-rule-1": (
        lambda a, n, b: slope(lambda x: a * x**n - b * x**2 + 7),
        (2, 4, 5),
        (3, 5, 4),
        (4, 6, 7),
    ),
    "math-power-rule-2": (lambda a, n: slope(lambda x: a / x**n), (3, 2), (5, 3), (2, 4)),
    "math-tangent-line-1": (
        lambda a, c: lambda x: diff(lambda u: u**2 + c, a) * (x - a) + a**2 + c,
        (2, 1),
        (3, 4),
        (4, 3),
    ),
    "math-tangent-line-2": (
        lambda b, m: flat(lambda x: x**2 - b * x - m * x, 1),
        (4, 20),
        (6, 16),
        (3, 27),
    ),
    "math-monotonicity-1": (
        lambda a, b: falling(lambda x: x**3 - 1.5 * (a + b) * x**2 + 3 * a * b * x),
        (1, 3),
        (2, 6),
        (1, 7),
    ),
    "math-monotonicity-2": (
        lambda k, b: max(range(50), key=lambda x: b * x - k * x**2),
        (2, 44),
        (3, 78),
        (5, 120),
    ),
    "math-extrema-1": (lambda a: max(x**3 - 3 * a * a * x for x in range(-20, 1)), 2, 3, 4),
    "math-extrema-2": (
        lambda b: max((x / 10) ** 3 - 0.3 * x for x in range(-20, 10 * b + 1)),
        3,
        4,
        5,
    ),
    "math-inflection-points-1": (
        lambda a: (f := lambda x: x**3 - 3 * a * x**2 + 5)(flat(slope(f), 1)),
        2,
        3,
        4,
    ),
    "math-inflection-points-2": (
        lambda a: max(diff(lambda t: 3 * a * t**2 - t**3, t) for t in range(2 * a)),
        3,
        4,
        5,
    ),
    "math-optimization-1": (lambda z: max(x * (z - 2 * x) for x in range(z)), 40, 60, 100),
    "math-optimization-2": (lambda s: max(x * (s - 2 * x) ** 2 for x in range(s // 2)), 12, 18, 30),
    "math-exponential-function-1": (
        lambda a, n: slope(lambda x: a * exp(x) - x**n),
        (3, 3),
        (5, 4),
        (7, 5),
    ),
    "math-exponential-function-2": (
        lambda k: findroot(lambda t: 400 * exp(k * t) - 800, 1 / k),
        0.05,
        0.2,
        0.03,
    ),
    "math-sine-cosine-1": (
        lambda a, b: slope(lambda x: a * sin(x) - b * cos(x)),
        (2, 3),
        (5, 4),
        (7, 2),
    ),
    "math-sine-cosine-2": (lambda a, b: degrees(a * pi / b), (5, 6), (7, 12), (7, 4)),
    "math-product-rule-1": (lambda n: slope(lambda x: x**n * exp(x)), 3, 4, 5),
    "math-product-rule-2": (lambda a: slope(lambda x: a * x * sin(x)), 2, 3, 6),
    "math-chain-rule-1": (lambda a, n: slope(lambda x: (a * x - 1) ** n), (3, 5), (2, 4), (4, 3)),
    "math-chain-rule-2": (lambda a: slope(lambda x: exp(-a * x**2)), 2, 3, 5),
    "math-newton-method-1": (
        lambda c, s: findroot(lambda x: diff(lambda u: u**2, s) * (x - s) + s**2 - c, 1),
        (5, 2),
        (11, 3),
        (19, 4),
    ),
    "math-newton-method-2": (
        lambda c, s: findroot(lambda x: x**3 + x - c, (0, 9), solver="bisect"),
        (3, 1),
        (7, 2),
        (25, 3),
    ),
    "math-function-families-1": (
        lambda a: lambda k: flat(lambda x: x * exp(-a * k * x), 0.1),
        2,
        3,
        5,
    ),
    "math-function-families-2": (
        lambda a, c: lambda x: a * x**2 - diff(lambda u: a * u**2, x) * x + c,
        (2, 3),
        (3, 1),
        (4, 5),
    ),
    "math-definite-integral-1": (lambda n: sum(max(x**2, (x + 1) ** 2) for x in range(n)), 3, 4, 5),
    "math-definite-integral-2": (
        lambda v, r, t: v + quad(lambda u: r * u / t, [0, t]),
        (20, 6, 10),
        (35, 8, 12),
        (50, 12, 7),
    ),
    "math-antiderivatives-1": (
        lambda a, b, c: lambda x: c + quad(lambda u: 3 * a * u**2 + 2 * b * u, [0, x]),
        (2, 2, 5),
        (3, 4, 2),
        (4, 3, 7),
    ),
    "math-antiderivatives-2": (
        lambda a, c: lambda x: c + quad(lambda u: a * sin(u), [0, x]),
        (2, 1),
        (3, 4),
        (5, 3),
    ),
    "math-fundamental-theorem-1": (
        lambda a, b: quad(lambda x: 3 * x**2 + 2 * x, [a, b]),
        (1, 3),
        (2, 4),
        (1, 5),
    ),
    "math-fundamental-theorem-2": (lambda a: quad(lambda x: a * sin(x), [0, pi]), 6, 7, 9),
    "math-area-between-curves-1": (
        lambda a: quad(lambda x: max(a * x - x**2, 0), range(-9, 10)),
        2,
        3,
        6,
    ),
    "math-area-between-curves-2": (
        lambda a: quad(lambda x: abs(x**3 - a * a * x), [-a, 0, a]),
        2,
        3,
        4,
    ),
    "math-solids-of-revolution-1": (
        lambda b: quad(lambda y: 2 * pi * y * (b - y**2), [0, sqrt(b)]),
        4,
        6,
        10,
    ),
    "math-solids-of-revolution-2": (lambda m, b: pi * (m * b) ** 2 * b / 3, (2, 3), (3, 2), (4, 3)),
    "math-integration-by-parts-1": (lambda b: quad(lambda x: x * exp(x), [0, b]), 3, 4, 5),
    "math-integration-by-parts-2": (lambda a: quad(lambda x: a * x * sin(x), [0, pi]), 2, 3, 5),
    "math-vectors-1": (
        lambda a, b, c: dist((1, 2, 3), (a, b, c)),
        (3, 8, 12),
        (4, 6, 15),
        (5, 6, 10),
    ),
    "math-vectors-2": (
        lambda a, b, c: str(tuple(p + (q - p) // 2 for p, q in [(2, a), (-4, b), (1, c)])),
        (6, 2, 9),
        (8, 10, 3),
        (4, 12, 7),
    ),
    "math-dot-product-1": (
        lambda a, b: findroot(
            lambda t: 14 + a * a + b * b + t * t - (a - 2) ** 2 - (b - 3) ** 2 - (t - 1) ** 2, 1
        ),
        (3, 4),
        (5, 2),
        (6, 7),
    ),
    "math-dot-product-2": (
        lambda a, b, c: degrees(
            acos((9 + hypot(a, b, c) ** 2 - dist((1, 2, 2), (a, b, c)) ** 2) / 6 / hypot(a, b, c))
        ),
        (2, 3, 6),
        (4, 0, 3),
        (4, 8, 1),
    ),
    "math-lines-1": (
        lambda t: findroot(lambda z: (z - 7) * (3 - 1) - (7 - 3) * (1 + 2 * t - 3), 1),
        3,
        4,
        6,
    ),
    "math-lines-2": (
        lambda t, s: str(
            *{(1 + u, 2 * u, 2 + u) for u in range(9)}
            & {(1 + t, 2 * t - s + u, 2 + t + s - u) for u in range(9)}
        ),
        (2, 1),
        (3, 2),
        (5, 3),
    ),
    "math-planes-1": (
        lambda a, b, c: f"x/{a} + y/{b} + z/{c} = 1",
        (2, 3, 4),
        (3, 5, 2),
        (4, 2, 5),
    ),
    "math-planes-2": (
        lambda d: next(
            str((x, y, z))
            for x, y, z in ((1 + t, 2 * t, 1 + t) for t in range(9))
            if 2 * x + y + z == d
        ),
        13,
        18,
        28,
    ),
    "math-distances-1": (
        lambda a, b, c: 3 * findroot(lambda t: 2 * (a - 2 * t) + b - t + 2 * (c - 2 * t) - 4, 1),
        (5, 4, 6),
        (7, 1, 3),
        (9, 8, 9),
    ),
    "math-distances-2": (
        lambda a, b, c: min(dist((t / 10, t / 10, 0), (a, b, c)) for t in range(99)),
        (7, 1, 3),
        (5, 1, 6),
        (9, 3, 2),
    ),
    "math-transition-matrices-1": (
        lambda p, q, a, b: moved(p, q, a, b, months=1),
        (20, 10, 300, 500),
        (30, 20, 400, 100),
        (10, 40, 600, 200),
    ),
    "math-transition-matrices-2": (
        lambda p, q, n: moved(p, q, n, 0, months=200),
        (20, 10, 750),
        (30, 20, 800),
        (10, 40, 650),
    ),
    "math-tree-diagrams-1": (
        lambda r, b: mean(max(two) < r for two in permutations(range(r + b), 2)),
        (3, 2),
        (4, 3),
        (5, 3),
    ),
    "math-tree-diagrams-2": (
        lambda s, n: mean(0 in spins for spins in product(range(s), repeat=n)),
        (6, 2),
        (4, 3),
        (3, 4),
    ),
    "math-conditional-probability-1": (
        lambda n, b, c: mean(person < c for person in range(n) if person < b),
        (50, 20, 8),
        (80, 32, 12),
        (120, 45, 25),
    ),
    "math-conditional-probability-2": (
        lambda k, s, f: (
            100 * mean(i < k for i, j in product(range(100), repeat=2) if j < (s if i < k else f))
        ),
        (1, 90, 5),
        (2, 95, 10),
        (5, 80, 4),
    ),
    "math-expected-value-1": (lambda a, b: mean([0, 0, 0, b, b, a]), (12, 3), (30, 6), (21, 9)),
    "math-expected-value-2": (
        lambda a, k: pstdev([a] * k + [0] * (10 - k)),
        (45, 2),
        (40, 1),
        (35, 8),
    ),
    "math-binomial-distribution-1": (
        lambda n, p, k: binomial(n, p)[k],
        (5, 0.3, 2),
        (8, 0.5, 3),
        (10, 0.2, 4),
    ),
    "math-binomial-distribution-2": (
        lambda n, p: sum(binomial(n, p)[2:]),
        (6, 0.4),
        (10, 0.1),
        (12, 0.25),
    ),
    "math-hypothesis-tests-1": (
        lambda n, p: next(k for k in range(n) if sum(binomial(n, p)[:k]) >= 0.95),
        (20, 0.5),
        (50, 0.3),
        (40, 0.6),
    ),
    "math-hypothesis-tests-2": (
        lambda n, k, p: sum(binomial(n, p)[:k]),
        (10, 9, 0.8),
        (20, 15, 0.7),
        (12, 10, 0.9),
    ),
    "math-normal-distribution-1": (
        lambda m, s, x: quad(lambda u: npdf(u, m, s), [m - 9 * s, x]),
        (100, 15, 130),
        (170, 8, 176),
        (50, 4, 45),
    ),
    "math-normal-distribution-2": (
        lambda m, s, a, b: quad(lambda u: npdf(u, m, s), [a, b]),
        (500, 10, 490, 520),
        (20, 2, 19, 23),
        (80, 5, 80, 86),
    ),
    "physics-motion-1": (lambda v, t: 1000 * v * (t / 3600), (72, 35), (54, 40), (108, 12)),
    "physics-motion-2": (
        lambda a, b, t: findroot(lambda rate: a + rate * t - b, 1),
        (4, 19, 6),
        (10, 28, 4),
        (2, 14, 8),
    ),
    "physics-forces-1": (lambda a, b: abs(a + b * 1j), (30, 40), (5, 12), (24, 7)),
    "physics-forces-2": (lambda m, w: m * G * cos(radians(90 - w)), (12, 30), (50, 20), (8, 40)),
    "physics-uniform-acceleration-1": (
        lambda v, a: quad(lambda t: v - a * t, [0, v / a]),
        (20, 5),
        (30, 6),
        (12, 4),
    ),
    "physics-uniform-acceleration-2": (lambda h: fall_time(h), 20, 45, 8),
    "physics-newtons-laws-1": (
        lambda m, f, r: findroot(lambda a: m * a + r - f, 1),
        (20, 90, 40),
        (8, 50, 14),
        (40, 200, 60),
    ),
    "physics-newtons-laws-2": (
        lambda m, a, n: findroot(lambda b: (n * b - m * a) / (m + n), 1),
        (60, 2, 80),
        (50, 1.8, 40),
        (75, 1.2, 50),
    ),
    "physics-energy-1": (lambda h: G * fall_time(h), 5, 12, 30),
    "physics-energy-2": (
        lambda m, v, f: quad(lambda t: v - f / m * t, [0, m * v / f]),
        (80, 10, 200),
        (60, 6, 90),
        (90, 8, 120),
    ),
    "physics-momentum-1": (
        lambda m, v, n: mean([v] * m + [0] * n),
        (2, 6, 3),
        (3, 10, 1),
        (4, 9, 6),
    ),
    "physics-momentum-2": (
        lambda m, v, n: findroot(lambda u: m * v - n * u, 1),
        (3, 8, 60),
        (5, 6, 50),
        (4, 7, 80),
    ),
    "physics-horizontal-launch-1": (lambda v, h: v * fall_time(h), (12, 20), (5, 1.8), (20, 45)),
    "physics-horizontal-launch-2": (
        lambda v, h: hypot(v, G * fall_time(h)),
        (8, 5),
        (15, 10),
        (6, 25),
    ),
    "physics-circular-motion-1": (
        lambda r, t: diff(lambda u: r * sin(2 * pi * u / t), 0),
        (4, 5),
        (6, 12),
        (2.5, 2),
    ),
    "physics-circular-motion-2": (
        lambda m, v, r: -m * diff(lambda t: r * cos(v * t / r), 0, 2),
        (1200, 10, 50),
        (900, 20, 80),
        (1500, 12, 40),
    ),
    "physics-satellite-orbits-1": (lambda r: 2 * pi * r / orbit_speed(r) / 60, 6800, 12000, 26600),
    "physics-satellite-orbits-2": (lambda r: orbit_speed(r), 7000, 20000, 42200),
    "physics-motion-with-derivatives-1": (
        lambda b, t: diff(lambda u: b * u**2 - u**3, t),
        (9, 2),
        (12, 3),
        (15, 4),
    ),
    "physics-motion-with-derivatives-2": (
        lambda b: diff(s := lambda t: b * t**2 - t**3, flat(s, b), 2),
        6,
        9,
        21,
    ),
    "physics-electric-field-1": (
        lambda u, d, q: 1e6 * diff(lambda x: q * 1e-9 * u * x / (d / 100), 0),
        (200, 4, 3),
        (600, 2, 2),
        (150, 5, 8),
    ),
    "physics-electric-field-2": (lambda u: C / 1e3 * sqrt(2 * u / REST_ENERGY), 100, 250, 900),
    "physics-capacitors-1": (
        lambda c, u: quad(lambda q: q / c, [0, c * u]) / 1e3,
        (200, 10),
        (470, 20),
        (100, 50),
    ),
    "physics-capacitors-2": (
        lambda u, a, b: findroot(lambda volts: volts / b - u / a, 1),
        (12, 2, 6),
        (30, 4, 10),
        (90, 3, 2),
    ),
    "physics-capacitor-discharge-1": (
        lambda r, c: quad(lambda q: r * c / 1e3 / q, [0.5, 1]),
        (10, 470),
        (22, 100),
        (47, 220),
    ),
    "physics-capacitor-discharge-2": (
        lambda a, b, t: t / quad(lambda u: 1 / u, [b, a]),
        (12, 4, 10),
        (9, 2, 30),
        (20, 15, 4),
    ),
    "physics-lorentz-force-1": (
        lambda q, v, b: det([[q, 0, 0], [0, v, 0], [0, 0, b]]),
        (4, 300, 0.5),
        (2, 150, 0.8),
        (6, 500, 0.25),
    ),
    "physics-lorentz-force-2": (
        lambda v, b: v * 1e6 * REST_ENERGY / C**2 / b * 1e6,
        (2, 1),
        (5, 2),
        (8, 1.5),
    ),
    "physics-induction-1": (
        lambda n, a, b, t: n * diff(lambda u: b * u / t * a / 100**2, 0),
        (500, 20, 0.3, 0.2),
        (200, 50, 0.6, 0.25),
        (800, 10, 0.5, 0.16),
    ),
    "physics-induction-2": (
        lambda s, v, b: 1e3 * diff(lambda t: b * s / 100 * v * t, 0),
        (20, 3, 0.5),
        (10, 4, 0.2),
        (30, 2, 0.75),
    ),
    "physics-harmonic-oscillation-1": (
        lambda m, k: 4 * quad(lambda y: 1 / sqrt(k / m * (1 - y**2)), [0, 1]),
        (0.5, 20),
        (2, 50),
        (0.2, 80),
    ),
    "physics-harmonic-oscillation-2": (
        lambda a, p, t: (a * 1j ** (4 * t / p)).imag,
        (6, 4, 0.5),
        (10, 3, 0.25),
        (8, 5, 1),
    ),
    "physics-waves-1": (lambda f: quad(lambda t: 340, [0, 1 / f]), 200, 850, 136),
    "physics-waves-2": (
        lambda d, t: findroot(lambda c: c * t - d, 1),
        (6, 0.5),
        (3, 0.2),
        (9, 0.4),
    ),
    "physics-standing-waves-1": (
        lambda s, c, n: [f for f in range(1, 999) if abs(sin(2 * pi * f / c * s)) < 1e-9][n - 1],
        (0.5, 200, 2),
        (0.8, 320, 3),
        (0.6, 150, 4),
    ),
    "physics-standing-waves-2": (
        lambda s: next(f for f in range(1, 999) if abs(cos(2 * pi * f / 340 * s)) < 1e-9),
        0.5,
        0.25,
        1.7,
    ),
    "physics-double-slit-1": (
        lambda d, a, x: 1e6 * (hypot(1e3 * a, x + d / 2) - hypot(1e3 * a, x - d / 2)),
        (0.25, 2, 5),
        (0.4, 3, 4),
        (0.2, 1.5, 3.5),
    ),
    "physics-double-slit-2": (
        lambda w, d, k: degrees(
            flat(lambda a: cos(pi * 1e3 * d * sin(a) / w) ** 2, k * w / (1e3 * d))
        ),
        (600, 5, 2),
        (450, 4, 3),
        (520, 10, 2),
    ),
    "physics-photoelectric-effect-1": (
        lambda w, a: H * C / (w * 1e-9) / E - a,
        (400, 2.3),
        (250, 2.3),
        (200, 4.3),
    ),
    "physics-photoelectric-effect-2": (lambda a: a * E / H / 1e12, 2.3, 4.5, 1.9),
    "physics-matter-waves-1": (
        lambda u: 1e12 * H * C / E / sqrt((REST_ENERGY + u) ** 2 - REST_ENERGY**2),
        100,
        600,
        2000,
    ),
    "physics-matter-waves-2": (
        lambda w, k: findroot(lambda new: (w / new) ** 2 - k, 10),
        (120, 4),
        (90, 9),
        (80, 25),
    ),
    "physics-energy-levels-1": (
        lambda a, b: 1e9 / RYDBERG / (b**-2 - a**-2),
        (3, 2),
        (4, 2),
        (2, 1),
    ),
    "physics-energy-levels-2": (lambda n: RYDBERG * H * C / E / n**2, 2, 3, 5),
    "physics-potential-well-1": (
        lambda s, n: (H * C / E / (2e-9 * s / n)) ** 2 / (2 * REST_ENERGY),
        (1, 1),
        (0.5, 2),
        (0.2, 1),
    ),
    "physics-potential-well-2": (
        lambda g, a, b: sum(g * (2 * n + 1) for n in range(b, a)),
        (2, 3, 1),
        (1.5, 4, 2),
        (3, 3, 2),
    ),
}
