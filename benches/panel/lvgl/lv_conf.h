/* LVGL cut down to what the panel workloads use. Everything else has its default. */
#ifndef LV_CONF_H
#define LV_CONF_H

#define LV_COLOR_DEPTH 16

/* At the default, 32, twenty moving sprites overflow the list and the whole screen is redrawn. */
#define LV_INV_BUF_SIZE 128

/* newlib's memcpy is faster than LVGL's own. */
#define LV_USE_STDLIB_STRING LV_STDLIB_CLIB

#define LV_USE_LOG 0
#define LV_USE_ASSERT_NULL 0
#define LV_USE_ASSERT_MALLOC 0

#define LV_USE_THEME_DEFAULT 0
#define LV_USE_THEME_SIMPLE 0
#define LV_USE_THEME_MONO 0
#define LV_USE_FLEX 0
#define LV_USE_GRID 0
#define LV_USE_OBSERVER 0

/* The linker drops unused widgets, but these would not compile without flex. */
#define LV_USE_CALENDAR 0
#define LV_USE_LIST 0
#define LV_USE_MENU 0
#define LV_USE_MSGBOX 0
#define LV_USE_TABVIEW 0
#define LV_USE_WIN 0

/* There must be a default font, and this is the smallest. */
#define LV_FONT_MONTSERRAT_14 0
#define LV_FONT_UNSCII_8 1
#define LV_FONT_DEFAULT &lv_font_unscii_8

/* A layer that is not opaque is drawn in this format. A shadow's corner is blurred once, and kept. */
#define LV_DRAW_SW_SUPPORT_ARGB8888 WITH_LAYERS
#define LV_DRAW_SW_SHADOW_CACHE_SIZE (WITH_LAYERS * 40)

#define LV_DRAW_SW_SUPPORT_RGB565_SWAPPED 0
#define LV_DRAW_SW_SUPPORT_RGB888 0
#define LV_DRAW_SW_SUPPORT_XRGB8888 0
#define LV_DRAW_SW_SUPPORT_ARGB8888_PREMULTIPLIED 0
#define LV_DRAW_SW_SUPPORT_L8 0
#define LV_DRAW_SW_SUPPORT_AL88 0
#define LV_DRAW_SW_SUPPORT_A8 0
#define LV_DRAW_SW_SUPPORT_I1 0

#endif
