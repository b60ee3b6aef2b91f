# A thin layer over cargo. Everything is built into target/release.

PREFIX ?= /usr/local
# Recipes read these from the environment, so a folder's name may hold spaces and quotes.
export PREFIX DESTDIR
TREE = $(if $(filter /%,$(firstword $(PREFIX))),"$$DESTDIR$$PREFIX",$(error PREFIX must be an absolute path))
BIN := $(or $(CARGO_TARGET_DIR),target)/release
TOOLS := target/tools
TEST_PACKAGES := gcc g++ gfortran libmpich-dev mpich netpipe-mpich2 libopenmpi-dev hpcc scalapack-mpi-test python3
TEST_PACKAGES += clang meson autoconf pkg-config mandoc python3-venv git valgrind
# The tests on several hosts make network namespaces, so only root runs them.
ifeq ($(shell id -u),0)
TEST_PACKAGES += iproute2 procps openssh-server openmpi-bin slurmctld slurmd slurm-client munge libpmix-dev
else
SKIPPED := --skip across_hosts
endif
VERBS_PACKAGES := cmake libclang-dev libibverbs-dev
MACHINE_PACKAGES := qemu-system-x86 busybox-static cpio kmod iproute2 ibverbs-providers
# Verbs is built in where its bindings can be made. FEATURES=--features=verbs insists, and FEATURES= leaves it out.
FEATURES ?= $(shell command -v cmake >/dev/null && PATH=$$PATH:/sbin ldconfig -p | grep -q 'libclang[-.0-9]*\.so' && \
	printf '\043include <infiniband/verbs.h>' | $(CC) -E - >/dev/null 2>&1 && echo --features=verbs)
LINT_PACKAGES := clang-format cppcheck shellcheck python3-venv
BENCH_SCRIPTS := $(addprefix bench/,race sweep imb programs plot)
C_SOURCES = $(wildcard capi-tests/*.[ch] capi-tests/*/*.[ch] conformance/programs/*.c examples-c/*.c)

.PHONY: all run install uninstall dist test test-packages test-launchers test-abis test-verbs test-threads test-browser test-valgrind soak conformance verbs-packages lint test-instructions bench bench-wide clean

all:
	cargo build --release --workspace $(FEATURES)
	@$(if $(FEATURES),:,echo "InfiniBand and RoCE were left out. Building them needs $(VERBS_PACKAGES).")

verbs-packages:
	@.ci/need $(VERBS_PACKAGES)

run: all
	$(BIN)/rmpicc -O2 examples-c/hello.c -o $(BIN)/hello
	$(BIN)/rmpirun -n 4 $(BIN)/hello

# Under sudo there may be no cargo, and root should not own the build.
install: $(if $(SUDO_USER),,all)
	packaging/tree "$(BIN)" $(TREE)

uninstall:
	@test -e $(TREE)/lib/librmpi.so || { echo $(TREE) has no rmpi. >&2; exit 1; }
	tree=$$(mktemp -d) && packaging/tree "$(BIN)" "$$tree" && cd $(TREE) && \
		find "$$tree" ! -type d -printf '%P\0' | xargs -0 rm -f && rm -r "$$tree"

dist: verbs-packages
	@.ci/need python3-venv
	packaging/dist

test: verbs-packages all
	@.ci/need $(TEST_PACKAGES) $(MACHINE_PACKAGES)
	cargo test --workspace $(FEATURES) --no-fail-fast -- $(SKIPPED)

# The checks of installing that need further builds: `make dist`, pip from git, the Rust crate and a new Debian.
test-packages: dist all
	@.ci/need $(TEST_PACKAGES) debootstrap
	cargo test $(FEATURES) --no-fail-fast --test install --test packages -- --ignored

# Every test program on three hosts, under Slurm, Hydra and Open MPI's mpirun.
test-launchers: all
	@.ci/need $(TEST_PACKAGES)
	cargo test $(FEATURES) --test capi across_hosts -- --include-ignored

# Every test program from every compiler, on every transport and number of ranks, and more of ScaLAPACK.
test-abis: all
	@.ci/need $(TEST_PACKAGES)
	cargo test $(FEATURES) --no-fail-fast --test 'abi*' --test capi -- --include-ignored --skip across_hosts --skip /valgrind-

# Every test of verbs, in an emulated machine.
test-verbs: verbs-packages all
	@.ci/need $(MACHINE_PACKAGES)
	cargo test --features=verbs --test transports -- --include-ignored

# The page of `rmpirun --profile`, drawn by a real browser.
test-browser: all
	@.ci/need $(TEST_PACKAGES) chromium
	cargo test $(FEATURES) --test profile -- --ignored

# The test of threads, a thousand times.
test-threads: all
	$(BIN)/rmpicc -O1 capi-tests/threads.c -o $(BIN)/threads
	for run in $$(seq 1000); do timeout 60 $(BIN)/rmpirun -n $$((run % 3 + 1)) $(BIN)/threads $$((run % 3 + 1)) >/dev/null || exit; done

# The fast paths, against their budgets of instructions. It needs x86-64 and two cores.
test-instructions: all
	$(BIN)/rmpicc -O2 bench/instructions.c -o $(BIN)/instructions
	$(BIN)/rmpirun --realtime -n 2 $(BIN)/instructions

# Every test program under valgrind, over shared memory and TCP.
test-valgrind: all
	@.ci/need $(TEST_PACKAGES)
	cargo test $(FEATURES) --test capi /valgrind- -- --include-ignored

# An hour of random programs over every transport, and a thousand kills. It needs root.
soak: verbs-packages all
	@.ci/need $(TEST_PACKAGES) $(MACHINE_PACKAGES)
	tests/soak/run --minutes 60 --kills 1000

# Other people's suites and applications. JOBS is a regular expression that selects from them.
conformance: all
	conformance/run '$(JOBS)'

lint: verbs-packages $(TOOLS)/bin/ruff
	cargo fmt --all --check
	cargo clippy --lib -- -D warnings
	cargo clippy --workspace --all-targets $(FEATURES) -- -D warnings
	clang-format --dry-run --Werror $(C_SOURCES)
	cppcheck --quiet --error-exitcode=1 --enable=warning --inline-suppr $(filter %.c,$(C_SOURCES)) bench/*.c
	shellcheck .ci/run .ci/need packaging/tree packaging/dist packaging/deb tests/rigs/debian conformance/link build/configure-only tests/rigs/* bench/fortran/run
	$(TOOLS)/bin/ruff check $(BENCH_SCRIPTS) tests/soak/run conformance conformance/run
	$(TOOLS)/bin/mypy --strict --scripts-are-modules $(BENCH_SCRIPTS) tests/soak/run
	$(TOOLS)/bin/ruff check packaging tests/projects
	$(TOOLS)/bin/mypy --strict packaging
	$(TOOLS)/bin/mypy --strict --scripts-are-modules --ignore-missing-imports conformance conformance/run

$(TOOLS)/bin/ruff:
	@.ci/need $(LINT_PACKAGES)
	python3 -m venv $(TOOLS)
	$(TOOLS)/bin/pip install --quiet ruff mypy hatchling matplotlib

# ROWS is a regular expression that selects from bench/rows.txt.
bench: all
	bench/race '$(ROWS)'

# The rest of docs/performance.md.
bench-wide: all $(TOOLS)/bin/ruff
	@.ci/need $(TEST_PACKAGES) openmpi-bin lammps lammps-examples
	$(TOOLS)/bin/python bench/plot docs/pingpong.svg
	for options in '' '--ranks 8' --tcp; do bench/sweep $$options || exit; done
	bench/sweep --tcp --ranks 8 --sizes 16 3000 50000 700000 --rounds 2 --peers openmpi intel
	bench/sweep --ranks 64 --sizes 16 3000 50000 --rounds 1 --peers openmpi intel
	bench/sweep --sizes 0 67000001 --rounds 2 --peers openmpi intel
	bench/imb
	bench/programs
	$(BIN)/rmpicc -O2 bench/growth.c -o $(BIN)/growth
	for case in 0 1 2 3 4 5; do for factor in 1 10; do $(BIN)/rmpirun -n 2 $(BIN)/growth $$case $$factor || exit; done; done

clean:
	cargo clean
