# The solver's benchmark and its trial on real solutions. cratecrawl(7) has the method.
#
#   make bench LEVELS=FOLDER [PEER=FESTIVAL] [THREADS=N] [SETS='SET[:SECONDS]...']
#   make bench-soundness [SOLVED=SOURCE]

THREADS = 1
SOLVED = /usr/share/games/cavepacker/maps

.PHONY: bench bench-soundness

$(BUILD)/tests/bench/solver: %: %.o %_peer.o $(LIBRARY)
	$(LINK) -lm

$(BUILD)/tests/bench/soundness: %: %.o $(LIBRARY)
	$(LINK)

bench: $(BUILD)/tests/bench/solver
	$< '$(LEVELS)' '$(PEER)' '$(THREADS)' $(SETS)

bench-soundness: $(BUILD)/tests/bench/soundness
	$< '$(SOLVED)'
