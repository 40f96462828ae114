"""All that `generate` writes into a checkout: the package and the drafts."""

from pathlib import Path

from codegen.generate import PACKAGE, render
from codegen.snapshots import DRAFT, SNAPSHOTS, drafts
from codegen.sources import ContractError
from codegen.surfaces import surfaces_of, texts_of


class Outputs:
    def __init__(self, root: Path) -> None:
        if not (root / "contracts").is_dir():
            raise ContractError(f"{root} has no folder contracts/. Give a checkout as --root.")
        package = render(root)
        self.root = root
        self.documents = surfaces_of(package)
        self.surfaces = [*self.documents, *texts_of(package, self.documents)]
        self.files = {PACKAGE / path: text for path, text in package.items()}
        self.files |= drafts(root, self.surfaces)

    def stale(self) -> list[Path]:
        """The paths that are missing, different or left over in the checkout."""
        found = {path.relative_to(self.root): path.read_bytes() for path in self._existing()}
        wanted = {path: text.encode() for path, text in self.files.items()}
        return sorted(path for path in found | wanted if found.get(path) != wanted.get(path))

    def write(self) -> list[Path]:
        """Brings the checkout up to date, and returns the paths that changed."""
        stale = self.stale()
        for path in stale:
            target = self.root / path
            if path in self.files:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(self.files[path].encode())
            else:
                target.unlink()
        return stale

    def _existing(self) -> list[Path]:
        paths = [*(self.root / PACKAGE).rglob("*"), *(self.root / SNAPSHOTS).glob(f"*/{DRAFT}")]
        return [path for path in paths if path.is_file() and path.parent.name != "__pycache__"]
