# Builds and tests cratecrawl. Needs GNU make.

VERSION = 1.0.0

PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
BUILD ?= build
PROGRAM ?= cratecrawl

# What the code needs, kept apart from the flags that belong to whoever builds it.
PACKAGES = ncursesw termkey expat zlib inih
TEST_PACKAGES = cmocka vterm
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
PACKAGE_CFLAGS := $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))
OWN_CPPFLAGS = -Isrc -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 \
	-DCRATECRAWL_VERSION='"$(VERSION)"' $(PACKAGE_CFLAGS)
OWN_CFLAGS = -std=c11 -pthread $(WARNINGS)
OWN_LDLIBS = $(shell $(PKG_CONFIG) --libs $(PACKAGES))
TEST_CPPFLAGS = -Itests $(shell $(PKG_CONFIG) --cflags $(TEST_PACKAGES))
TEST_LDLIBS = $(shell $(PKG_CONFIG) --libs $(TEST_PACKAGES)) -lm

COMPILE = $(CC) $(OWN_CPPFLAGS) $(CPPFLAGS) $(OWN_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $^ $(OWN_LDLIBS) $(LDLIBS)

SOURCES = $(sort $(wildcard src/*/*.c))
OBJECTS = $(filter-out %/cli/main.o,$(SOURCES:%.c=$(BUILD)/%.o))
LIBRARY = $(BUILD)/libcratecrawl.a
SUPPORT = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/support/*.c)))
TESTS = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/*/test_*.c)))

.PHONY: all check clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAM)

$(PROGRAM): $(BUILD)/src/cli/main.o $(LIBRARY)
	$(LINK)

$(LIBRARY): $(OBJECTS)
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/tests/%.o: OWN_CPPFLAGS += $(TEST_CPPFLAGS)
$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE)

$(TESTS): %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LDLIBS)

# Tests run from the top folder, and find the program under test in $CRATECRAWL.
check: $(PROGRAM) $(TESTS)
	@set -e; for test in $(TESTS); do CRATECRAWL=$(abspath $(PROGRAM)) $$test; done

clean:
	rm -rf $(BUILD) $(PROGRAM)

include $(sort $(wildcard tests/*/*.mk))
-include $(wildcard $(BUILD)/*/*/*.d)
