# Every target sets up what it needs: a virtual environment, and Pango and Chromium if they are missing.
BIN := .venv/bin
BUILDER := $(BIN)/builder

.PHONY: demo serve site test lint install-check bench pictures lock

demo: user-setup
	@$(BUILDER) ndd character --count 4 --seed korsvang
	@$(BUILDER) ndd horde ork --count 8
	@$(BUILDER) ndd travel --route "2 known plains, 3 unknown forest forage, 1 mapped marsh night, 1 explore hills"
	@$(BUILDER) ndd adventure --seed korsvang
	@$(BUILDER) ndd region --seed korsvang
	@$(BUILDER) prep examples/korsvang.yaml
	@$(BUILDER) omen character --count 4 --seed vargfjall
	@$(BUILDER) omen horde soldat --count 8
	@$(BUILDER) omen travel --route "2 known forest, 3 unknown mountains forage, 2 mapped marsh"
	@$(BUILDER) omen adventure --seed vargfjall
	@$(BUILDER) omen region --seed vargfjall
	@$(BUILDER) prep examples/vargfjall.yaml
	@echo "A party, a horde, a journey, an adventure, a region and a booklet for each game are in $(CURDIR)/output"

serve: user-setup
	@$(BUILDER) serve $(ARGS)

site: user-setup node-setup
	@$(BIN)/python -m scripts.build_site

test: lint browser-setup site
	$(BIN)/pytest -q -n auto --dist worksteal

lint: dev-setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install-check: dev-setup
	$(BIN)/python scripts/check_install.py

bench: browser-setup
	$(BIN)/python -m benchmarks $(ONLY)

pictures: browser-setup
	$(BIN)/python scripts/pictures.py

lock: dev-setup
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet -o requirements-dev.lock

browser-setup: dev-setup node-setup

%-setup:
	@sh scripts/setup.sh $*
