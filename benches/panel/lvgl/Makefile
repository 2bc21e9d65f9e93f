# Builds LVGL, and links it with a subject's C into $(OUT)/lib$(SUBJECT).a, optimised as one program.
# LVGL is the folder that holds lvgl.h. SOURCES are the subject's, CPU has the processor's flags, and
# OPTIMISE is -O2 or -Os. LAYERS is 1 or 0, for lv_conf.h.
CC = arm-none-eabi-gcc
CFLAGS = $(CPU) $(OPTIMISE) -flto -ffunction-sections -fdata-sections -DLV_CONF_INCLUDE_SIMPLE \
	-DLV_LVGL_H_INCLUDE_SIMPLE -DWITH_LAYERS=$(LAYERS) -Ipanel/lvgl -I$(LVGL)
SETTINGS = panel/lvgl/lv_conf.h panel/lvgl/Makefile

LIBRARY := $(shell cd $(LVGL) && find src -name '*.c' -not -path 'src/drivers/*')

all: $(OUT)/lib$(SUBJECT).a $(OUT)/libc.a $(OUT)/libgcc.a

$(OUT)/lib$(SUBJECT).a: $(SOURCES:%.c=$(OUT)/subject/%.o) $(OUT)/liblvgl.a
	$(CC) $(CFLAGS) -r -nostdlib -fwhole-program -flinker-output=nolto-rel -flto-partition=one $^ -o $(OUT)/$(SUBJECT).o
	rm -f $@
	arm-none-eabi-ar qcs $@ $(OUT)/$(SUBJECT).o

$(OUT)/liblvgl.a: $(LIBRARY:%.c=$(OUT)/%.o)
	rm -f $@
	arm-none-eabi-gcc-ar qcs $@ $^

$(OUT)/libc.a $(OUT)/libgcc.a:
	mkdir -p $(@D)
	cp "$$($(CC) $(CPU) -print-file-name=$(@F))" $@

$(OUT)/subject/%.o: %.c panel/lvgl/display.h $(SETTINGS)
	mkdir -p $(@D)
	$(CC) $(CFLAGS) -Wall -Wextra -Werror -c $< -o $@

$(OUT)/%.o: $(LVGL)/%.c $(SETTINGS)
	mkdir -p $(@D)
	$(CC) $(CFLAGS) -c $< -o $@
