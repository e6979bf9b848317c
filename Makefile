PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# The arrays are small and the tests run in parallel: threads in BLAS only get in the way.
export OMP_NUM_THREADS := 1

.PHONY: bench awkward studies demo explore docs test export lint outputs

$(BIN)/robel: settings.ini setup.py pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .

.venv/dev: $(BIN)/robel
	$(BIN)/pip install --quiet --editable ".[dev,explore,dask]"
	touch $@

demo: $(BIN)/robel  # the main job, on Newcomb's data
	$(BIN)/robel demo

.venv/explore: $(BIN)/robel
	$(BIN)/pip install --quiet --editable ".[explore]"
	touch $@

explore: .venv/explore  # serve the explorers on 127.0.0.1
	$(BIN)/robel explore

docs: .venv/dev  # build the site in _docs/
	@command -v quarto > /dev/null || { echo "make docs needs Quarto on the PATH: see quarto.org, or conda-forge's quarto"; exit 1; }
	rm -rf _proc
	PYTHONPATH=$(CURDIR) $(BIN)/nbdev-docs
	$(BIN)/python tools/finish_site.py

test: .venv/dev  # execute every notebook, then the tests that they export
	$(BIN)/nbdev-test
	$(BIN)/pytest --quiet --numprocesses auto

export: .venv/dev  # rewrite robel/, tests/ and README.md from the notebooks
	$(BIN)/python tools/export.py

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

outputs: .venv/dev  # refresh the outputs stored in the notebooks
	$(BIN)/nbdev-test --save
	$(BIN)/nbdev-clean

STUDY ?= all
studies: .venv/dev  # rerun the full simulations and rewrite the notes that show them; STUDY=table3 for one
	@set -e; notes=$$(grep -rlE --include='[0-9]*.ipynb' 'stored\($(if $(filter all,$(STUDY)),,$(STUDY)\b)' nbs/notes) \
	  || { echo 'No study is called $(STUDY): the names are those of the files in nbs/notes/results'; exit 1; }; \
	for note in $$notes; do ROBEL_STUDY=$(STUDY) $(BIN)/nbdev-test --save --timing --cell-timeout 0 $$note; done
	$(BIN)/nbdev-clean

bench: .venv/dev  # time robel beside its peers and rewrite the speed note; GROUP=el for one group
	$(BIN)/python -m tools.bench $(GROUP)
	$(BIN)/nbdev-test --save nbs/notes/70_speed.ipynb
	$(BIN)/nbdev-clean

awkward: .venv/dev  # over 100,000 awkward cases; slow, so not part of CI
	$(BIN)/python -m tools.awkward
	$(BIN)/python -m tools.awkward_estimands 10000
	$(BIN)/python -m tools.awkward_bayes 10000
	$(BIN)/python -m tools.awkward_designs 2000
