# The optimizer's benchmarks. cratecrawl(7) has the method and the figures.
#
#   make bench-optimizer SOLVED=FILE [SECONDS_EACH=1] [FIRST=1] [EVERY=1] [PEER=YASS]
#   make bench-optimizer-small LEVELS=FILE
#   make bench-optimizer-large

SECONDS_EACH = 1
FIRST = 1
EVERY = 1
OPTIMIZER_BENCH = $(BUILD)/tests/bench/optimizer

.PHONY: bench-optimizer bench-optimizer-small bench-optimizer-large

$(OPTIMIZER_BENCH): %: %.o %_peer.o $(LIBRARY)
	$(LINK) -lm

$(OPTIMIZER_BENCH)_small: %: %.o $(LIBRARY)
	$(LINK) -lm

$(OPTIMIZER_BENCH)_large: %: %.o $(BUILD)/tests/support/scramble.o $(LIBRARY)
	$(LINK)

bench-optimizer: $(OPTIMIZER_BENCH)
	$< '$(SOLVED)' '$(SECONDS_EACH)' '$(FIRST)' '$(EVERY)' $(if $(PEER),'$(PEER)')

bench-optimizer-small: $(OPTIMIZER_BENCH)_small
	$< '$(LEVELS)'

bench-optimizer-large: $(OPTIMIZER_BENCH)_large
	$<
