# Each target first installs what it needs and lacks. docs/contributing.md says what they do.
.PHONY: play test check bench balance campaign soak fresh install uninstall package clean
# The targets share a build folder and the package manager. Each uses all cores by itself.
.NOTPARALLEL:

PREFIX ?= /usr/local

play:
	@sh scripts/setup.sh play
	@sh scripts/build.sh build
	@build/madder $(ARGS)

test:
	@sh scripts/setup.sh play test
	@sh scripts/build.sh build -DMADDER_TESTS=ON
	@sh scripts/test.sh build

check:
	@sh scripts/setup.sh play test bench matrix lint desk
	@sh scripts/check.sh $(ONLY)

bench:
	@sh scripts/setup.sh play bench
	@sh scripts/build.sh build -DMADDER_BENCH=ON
	@sh bench/compare.sh build/madder build/bench/peer $(or $(PLOT),build/crowd.svg)
	@build/bench/bench_replay build/bench/survival.mdr
	@sh bench/continue.sh build/bench/bench_continue mods/base
	@build/bench/bench_online mods/base
	@sh bench/loading.sh build/madder

balance:
	@sh scripts/setup.sh play sweep
	@sh scripts/build.sh build
	@sh scripts/balance.sh build/madder $(WEAPONS)

campaign:
	@sh scripts/setup.sh play sweep
	@sh scripts/build.sh build
	@sh scripts/campaign.sh build/madder $(MISSIONS)

soak:
	@sh scripts/setup.sh play test bench matrix editor
	@sh scripts/check.sh soak

fresh:
	@sh scripts/setup.sh play pack fresh
	@sh scripts/fresh.sh $(ONLY)

install uninstall:
	@sh scripts/setup.sh play
	@sh scripts/build.sh build
	@sh scripts/install.sh $@ build "$(PREFIX)"

package:
	@sh scripts/setup.sh play pack
	@sh scripts/package.sh build

clean:
	rm -rf build
