# `make fuzz` runs each libFuzzer target in turn, and `make fuzz-levels` just one. Needs clang.
# What they learn, and any input that breaks a promise, is kept under $(BUILD)/fuzz.

FUZZ_SECONDS = 600
FUZZ_TARGETS = levels moves saves
FUZZ_SEEDS_levels = tests/formats/inputs
FUZZ_SEEDS_saves = tests/samples/records-1/boards

.PHONY: fuzz $(FUZZ_TARGETS:%=fuzz-%)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

$(FUZZ_TARGETS:%=fuzz-%): fuzz-%:
	$(MAKE) $(call variant,fuzz) CC=clang $(BUILD)/fuzz/fuzz-$* \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	@mkdir -p $(BUILD)/fuzz/corpus-$*
	$(BUILD)/fuzz/fuzz-$* -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -timeout=25 \
		-dict=tests/fuzz/words.dict -artifact_prefix=$(BUILD)/fuzz/ -print_final_stats=1 \
		$(BUILD)/fuzz/corpus-$* $(FUZZ_SEEDS_$*)

# The readers need only the lowest layers, so their targets build in a moment.
FUZZ_READERS = $(BUILD)/tests/support/roundtrip.o \
	$(filter $(foreach layer,base rules formats,$(BUILD)/src/$(layer)/%),$(OBJECTS))

$(BUILD)/fuzz-levels $(BUILD)/fuzz-moves: $(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(FUZZ_READERS)
	$(LINK) -fsanitize=fuzzer

$(BUILD)/fuzz-saves: $(BUILD)/tests/fuzz/saves.o $(LIBRARY)
	$(LINK) -fsanitize=fuzzer
