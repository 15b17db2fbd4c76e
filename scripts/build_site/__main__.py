"""Usage: python -m scripts.build_site [FOLDER]"""

import sys
from pathlib import Path

from scripts.build_site.places import ROOT
from scripts.build_site.site import build

folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site"
build(folder)
print(f"The site is in {folder.resolve()}. Put all that is in that folder on any static host.")
