"""Links as QR codes, which the browser draws."""

import segno


def qr_rows(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix_iter()]
