# A thin layer over cargo. Everything is built into target/release.

BIN := target/release
TOOLS := target/tools
TEST_PACKAGES := gcc g++ gfortran libmpich-dev mpich netpipe-mpich2 libopenmpi-dev hpcc scalapack-mpi-test python3
LINT_PACKAGES := clang-format cppcheck shellcheck python3-venv
C_SOURCES = $(wildcard capi-tests/*.[ch] capi-tests/*/*.[ch] examples-c/*.c)

.PHONY: all run test test-abis lint bench clean

all:
	cargo build --release --workspace

run: all
	$(BIN)/rmpicc -O2 examples-c/hello.c -o $(BIN)/hello
	$(BIN)/rmpirun -n 4 $(BIN)/hello

test: all
	@.ci/need $(TEST_PACKAGES)
	cargo test --workspace --no-fail-fast

# Every test program from every compiler, on every transport and number of ranks, and more of ScaLAPACK.
test-abis: all
	@.ci/need $(TEST_PACKAGES)
	cargo test --no-fail-fast --test 'abi*' --test capi -- --include-ignored

lint: $(TOOLS)/bin/ruff
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	clang-format --dry-run --Werror $(C_SOURCES)
	cppcheck --quiet --error-exitcode=1 --enable=warning --inline-suppr $(filter %.c,$(C_SOURCES)) bench/*.c
	shellcheck .ci/run .ci/need bench/fortran/run
	$(TOOLS)/bin/ruff check bench/race
	$(TOOLS)/bin/mypy --strict bench/race

$(TOOLS)/bin/ruff:
	@.ci/need $(LINT_PACKAGES)
	python3 -m venv $(TOOLS)
	$(TOOLS)/bin/pip install --quiet ruff mypy

# ROWS is a regular expression that selects from bench/rows.txt.
bench: all
	bench/race '$(ROWS)'

clean:
	cargo clean
