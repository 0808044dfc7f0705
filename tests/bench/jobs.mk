# How much faster `solve --jobs 2` is than one job. The figures are in cratecrawl(7).
# JOBS_LEVELS names the levels, and JOBS_POSITIONS the most positions to search in each.

JOBS_LEVELS ?= first-steps loading-bay warehouse night-shift
JOBS_POSITIONS ?= 200000

.PHONY: bench-jobs
bench-jobs: $(PROGRAM) $(BUILD)/tests/bench/jobs
	@$(BUILD)/tests/bench/jobs $(abspath $(PROGRAM)) solve $(JOBS_LEVELS) \
		--max-positions $(JOBS_POSITIONS) --memory 64 --time 1000

$(BUILD)/tests/bench/jobs: $(BUILD)/tests/bench/jobs.o $(LIBRARY)
	$(LINK)
