# The solver's benchmarks and its trial on real solutions. cratecrawl(7) has the method.
#
#   make bench LEVELS=FOLDER [PEER=FESTIVAL] [THREADS=N] [SETS='SET[:SECONDS]...']
#   make bench-games [SOLVED=SOURCE] [GAME_SECONDS=S] [SEED=N]
#   make bench-soundness [SOLVED=SOURCE]

THREADS = 1
GAME_SECONDS = 1
SEED = 1
SOLVED = /usr/share/games/cavepacker/maps

.PHONY: bench bench-games bench-soundness

$(BUILD)/tests/bench/solver: %: %.o %_peer.o $(LIBRARY)
	$(LINK) -lm

$(BUILD)/tests/bench/games: %: %.o $(BUILD)/tests/bench/sample.o $(BUILD)/tests/support/departure.o \
		$(LIBRARY)
	$(LINK)

$(BUILD)/tests/bench/soundness: %: %.o $(LIBRARY)
	$(LINK)

bench: $(BUILD)/tests/bench/solver
	$< '$(LEVELS)' '$(PEER)' '$(THREADS)' $(SETS)

bench-games: $(BUILD)/tests/bench/games
	$< '$(SOLVED)' '$(GAME_SECONDS)' '$(SEED)'

bench-soundness: $(BUILD)/tests/bench/soundness
	$< '$(SOLVED)'
