# A thin layer over cargo. Everything is built into target/release.

BIN := target/release
TOOLS := target/tools
TEST_PACKAGES := gcc g++ gfortran libmpich-dev mpich netpipe-mpich2 libopenmpi-dev hpcc scalapack-mpi-test python3
# The tests on several hosts make network namespaces, so only root runs them.
ifeq ($(shell id -u),0)
TEST_PACKAGES += iproute2 procps openssh-server openmpi-bin slurmctld slurmd slurm-client munge libpmix-dev
else
SKIPPED := --skip across_hosts
endif
LINT_PACKAGES := clang-format cppcheck shellcheck python3-venv
C_SOURCES = $(wildcard capi-tests/*.[ch] capi-tests/*/*.[ch] examples-c/*.c)

.PHONY: all run test test-launchers test-abis lint bench clean

all:
	cargo build --release --workspace

run: all
	$(BIN)/rmpicc -O2 examples-c/hello.c -o $(BIN)/hello
	$(BIN)/rmpirun -n 4 $(BIN)/hello

test: all
	@.ci/need $(TEST_PACKAGES)
	cargo test --workspace --no-fail-fast -- $(SKIPPED)

# Every test program on three hosts, under Slurm, Hydra and Open MPI's mpirun.
test-launchers: all
	@.ci/need $(TEST_PACKAGES)
	cargo test --test capi across_hosts -- --include-ignored

# Every test program from every compiler, on every transport and number of ranks, and more of ScaLAPACK.
test-abis: all
	@.ci/need $(TEST_PACKAGES)
	cargo test --no-fail-fast --test 'abi*' --test capi -- --include-ignored --skip across_hosts

lint: $(TOOLS)/bin/ruff
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	clang-format --dry-run --Werror $(C_SOURCES)
	cppcheck --quiet --error-exitcode=1 --enable=warning --inline-suppr $(filter %.c,$(C_SOURCES)) bench/*.c
	shellcheck .ci/run .ci/need tests/rigs/hosts bench/fortran/run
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
