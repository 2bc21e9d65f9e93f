/* The screens of controls as LVGL widgets, in the colours and sizes of Stagelet's dark theme. */
#include "display.h"
#include "lvgl_private.h"

enum { SIDE = 240, MARGIN = 8, INNER = SIDE - 2 * MARGIN, ROW_HEIGHT = 36, ROW_PITCH = 40 };
enum { BACKGROUND = 0x10151f, SURFACE = 0x20252f, CONTROL = 0x373c45, TEXT = 0xf3f6fb, MUTED = 0xa6a9b0 };
enum { ACCENT = 0x4fa3ff, THUMB = 0x686b78 };

extern const lv_font_t dejavu_12, dejavu_15, dejavu_19, dejavu_44;

static uint16_t strip[SIDE * STRIP_ROWS] __attribute__((aligned(4)));
static lv_style_t page, surface, primary, thumb, track, fill, knob, knob_on, words, title, caption;
static lv_obj_t *arc, *number, *chart, *settings, *dialog;
static lv_chart_series_t *series;
static lv_indev_t *touch;
static lv_point_t finger;

static void style_as_box(lv_style_t *style, uint32_t color, int32_t radius) {
    lv_style_init(style);
    lv_style_set_bg_color(style, lv_color_hex(color));
    lv_style_set_bg_opa(style, LV_OPA_COVER);
    lv_style_set_radius(style, radius);
}

static void style_as_words(lv_style_t *style, const lv_font_t *font, uint32_t color) {
    lv_style_init(style);
    lv_style_set_text_font(style, font);
    lv_style_set_text_color(style, lv_color_hex(color));
}

static void make_styles(void) {
    style_as_box(&page, BACKGROUND, 0);
    style_as_box(&surface, SURFACE, 8);
    style_as_box(&primary, ACCENT, 8);
    style_as_box(&thumb, THUMB, 0);
    lv_style_set_width(&thumb, 3);
    style_as_box(&track, CONTROL, LV_RADIUS_CIRCLE);
    style_as_box(&fill, ACCENT, LV_RADIUS_CIRCLE);
    style_as_box(&knob, MUTED, LV_RADIUS_CIRCLE);
    lv_style_set_pad_all(&knob, -3);
    style_as_box(&knob_on, 0xffffff, LV_RADIUS_CIRCLE);
    style_as_words(&words, &dejavu_15, TEXT);
    style_as_words(&title, &dejavu_19, TEXT);
    style_as_words(&caption, &dejavu_15, BACKGROUND);
    lv_style_set_align(&caption, LV_ALIGN_TOP_MID);
}

static lv_obj_t *screen_create(void) {
    display_create(SIDE, SIDE, strip);
    make_styles();
    lv_obj_t *screen = lv_screen_active();
    lv_obj_set_style_bg_color(screen, lv_color_hex(BACKGROUND), 0);
    lv_obj_set_style_bg_opa(screen, LV_OPA_COVER, 0);
    return screen;
}

static lv_obj_t *add_centered_label(const lv_font_t *font, uint32_t color, int32_t y) {
    lv_obj_t *label = lv_label_create(lv_screen_active());
    lv_obj_set_style_text_font(label, font, 0);
    lv_obj_set_style_text_color(label, lv_color_hex(color), 0);
    lv_obj_align(label, LV_ALIGN_TOP_MID, 0, y - font->line_height + font->base_line);
    return label;
}

static void style_arc(lv_part_t part, uint32_t color) {
    lv_obj_set_style_arc_color(arc, lv_color_hex(color), part);
    lv_obj_set_style_arc_width(arc, 19, part);
    lv_obj_set_style_arc_rounded(arc, true, part);
}

EXPORT void gauge_create(void) {
    arc = lv_arc_create(screen_create());
    lv_obj_set_pos(arc, MARGIN, 23);
    lv_obj_set_size(arc, INNER, INNER);
    style_arc(LV_PART_MAIN, CONTROL);
    style_arc(LV_PART_INDICATOR, ACCENT);
    number = add_centered_label(&dejavu_44, TEXT, 144);
    lv_label_set_text_static(add_centered_label(&dejavu_12, MUTED, 202), "km/h");
}

EXPORT void gauge_show(uint32_t reading) {
    lv_arc_set_value(arc, reading);
    lv_label_set_text_fmt(number, "%d", (int)reading);
}

static void read_touch(lv_indev_t *, lv_indev_data_t *data) {
    data->point = finger;
    data->state = LV_INDEV_STATE_PRESSED;
}

/* A box that does not scroll. */
static lv_obj_t *add_box(lv_obj_t *parent, const lv_style_t *style, int32_t x, int32_t y, int32_t width,
                         int32_t height) {
    lv_obj_t *box = lv_obj_create(parent);
    lv_obj_remove_flag(box, LV_OBJ_FLAG_SCROLLABLE);
    lv_obj_add_style(box, style, 0);
    lv_obj_set_pos(box, x, y);
    lv_obj_set_size(box, width, height);
    return box;
}

static lv_obj_t *add_label(lv_obj_t *parent, const lv_style_t *style, int32_t x, int32_t baseline) {
    lv_obj_t *label = lv_label_create(parent);
    lv_obj_add_style(label, style, 0);
    const lv_font_t *font = lv_obj_get_style_text_font(label, 0);
    lv_obj_set_pos(label, x, baseline - font->line_height + font->base_line);
    return label;
}

static void add_rows(lv_obj_t *parent, lv_point_t first, int32_t pitch, uint32_t rows, bool (*is_on)(uint32_t)) {
    for (uint32_t index = 0; index < rows; index++) {
        lv_obj_t *row = add_box(parent, &surface, first.x, first.y + index * pitch, INNER, ROW_HEIGHT);
        lv_label_set_text_fmt(add_label(row, &words, 10, 24), "Setting %d", (int)index);

        /* Recolouring the track spares LVGL the indicator, which it would paint on top. */
        lv_obj_t *toggle = lv_switch_create(row);
        lv_obj_add_style(toggle, &track, 0);
        lv_obj_add_style(toggle, &fill, LV_STATE_CHECKED);
        lv_obj_add_style(toggle, &knob, LV_PART_KNOB);
        lv_obj_add_style(toggle, &knob_on, LV_PART_KNOB | LV_STATE_CHECKED);
        lv_obj_set_pos(toggle, 174, 7);
        lv_obj_set_size(toggle, 40, 22);
        lv_obj_set_state(toggle, LV_STATE_CHECKED, is_on(index));
    }
}

EXPORT void list_create(uint32_t rows, bool (*is_on)(uint32_t)) {
    lv_obj_t *list = lv_obj_create(screen_create());
    lv_obj_set_pos(list, MARGIN, MARGIN);
    lv_obj_set_size(list, INNER, INNER);
    lv_obj_add_style(list, &thumb, LV_PART_SCROLLBAR);
    add_rows(list, (lv_point_t){0, 0}, ROW_PITCH, rows, is_on);
    lv_obj_update_layout(list);

    touch = lv_indev_create();
    lv_indev_set_type(touch, LV_INDEV_TYPE_POINTER);
    lv_indev_set_read_cb(touch, read_touch);
}

EXPORT void list_touch(uint32_t x, uint32_t y) {
    finger = (lv_point_t){x, y};
    lv_indev_read(touch);
}

/* LVGL's chart has no shading under its line. As in LVGL's own example, each segment gets a triangle and a
 * rectangle; but only in the strips that they touch, and neighbours that fill a strip share one rectangle. */
static void shade_chart(lv_event_t *event) {
    lv_layer_t *layer = lv_event_get_layer(event);
    const lv_area_t *clip = &layer->_clip_area;
    lv_draw_triangle_dsc_t triangle;
    lv_draw_triangle_dsc_init(&triangle);
    lv_draw_fill_dsc_t shade;
    lv_draw_fill_dsc_init(&shade);
    triangle.color = shade.color = lv_color_hex(ACCENT);
    triangle.opa = shade.opa = 48;

    const int32_t *samples = lv_chart_get_series_y_array(chart, series);
    int32_t count = lv_chart_get_point_count(chart), first = lv_chart_get_x_start_point(chart, series);
    lv_area_t below = {.y2 = MARGIN + INNER - 1};
    lv_point_precise_t from = {0, 0};
    for (int32_t index = 0; index < count; index++) {
        lv_point_precise_t to = {MARGIN + 1 + (INNER - 2) * index / (count - 1),
                                 MARGIN + INNER - 1 - (INNER - 2) * samples[(first + index) % count] / 100};
        int32_t high = LV_MIN(from.y, to.y), low = LV_MAX(from.y, to.y);
        int32_t top = LV_CLAMP(clip->y1, low, clip->y2 + 1);
        if (index > 0 && high < low && high <= clip->y2 && low > clip->y1) {
            triangle.p[0] = from;
            triangle.p[1] = to;
            triangle.p[2] = (lv_point_precise_t){from.y < to.y ? from.x : to.x, low};
            lv_draw_triangle(layer, &triangle);
        }
        if (index > 1 && top != below.y1 && below.y1 <= clip->y2) lv_draw_fill(layer, &shade, &below);
        if (index == 1 || top != below.y1) below.x1 = from.x;
        below.y1 = top;
        below.x2 = to.x - 1;
        from = to;
    }
    if (below.y1 <= clip->y2) lv_draw_fill(layer, &shade, &below);
}

EXPORT void chart_create(uint32_t points) {
    chart = lv_chart_create(screen_create());
    lv_obj_set_pos(chart, MARGIN, MARGIN);
    lv_obj_set_size(chart, INNER, INNER);
    lv_obj_set_style_pad_all(chart, 1, 0);
    lv_obj_set_style_line_width(chart, 1, 0);
    lv_obj_set_style_line_color(chart, lv_color_hex(CONTROL), 0);
    lv_obj_set_style_line_width(chart, 2, LV_PART_ITEMS);
    lv_chart_set_div_line_count(chart, 3, 0);
    lv_chart_set_point_count(chart, points);
    series = lv_chart_add_series(chart, lv_color_hex(ACCENT), LV_CHART_AXIS_PRIMARY_Y);
    lv_obj_add_event_cb(chart, shade_chart, LV_EVENT_DRAW_MAIN_END, NULL);
}

EXPORT void chart_add(uint32_t sample) {
    lv_chart_set_next_value(chart, series, sample);
}

/* Returns its label. */
static lv_obj_t *add_button(lv_obj_t *parent, int32_t y, int32_t width) {
    lv_obj_t *button = lv_button_create(parent);
    lv_obj_add_style(button, &primary, 0);
    lv_obj_set_pos(button, MARGIN, y);
    lv_obj_set_size(button, width, ROW_HEIGHT);
    return add_label(button, &caption, 0, 24);
}

EXPORT void home_create(uint32_t buttons) {
    lv_obj_t *screen = screen_create();
    for (uint32_t index = 0; index < buttons; index++) {
        lv_obj_t *label = add_button(screen, MARGIN + index * (ROW_HEIGHT + MARGIN), INNER);
        lv_label_set_text_fmt(label, "Room %d", (int)index);
    }
}

EXPORT void settings_create(uint32_t rows, bool (*is_on)(uint32_t)) {
    static const lv_point_precise_t chevron[] = {{8, 0}, {1, 7}, {8, 14}};
    settings = add_box(lv_screen_active(), &page, SIDE, 0, SIDE, SIDE);
    lv_obj_t *back = lv_line_create(settings);
    lv_line_set_points(back, chevron, 3);
    lv_obj_set_pos(back, 11, 14);
    lv_obj_set_style_line_width(back, 2, 0);
    lv_obj_set_style_line_color(back, lv_color_hex(ACCENT), 0);
    lv_label_set_text_static(add_label(settings, &title, 32, 28), "Settings");
    add_rows(settings, (lv_point_t){MARGIN, 41}, ROW_HEIGHT + MARGIN, rows, is_on);
}

EXPORT void settings_move(uint32_t x) {
    lv_obj_set_x(settings, x);
}

EXPORT void dialog_create(void) {
    dialog = add_box(lv_screen_active(), &surface, 24, 66, 192, 108);
    /* Two box filters of half this width have a standard deviation of 5. */
    lv_obj_set_style_shadow_width(dialog, 24, 0);
    lv_obj_set_style_shadow_offset_y(dialog, 4, 0);
    lv_label_set_text_static(add_label(dialog, &title, MARGIN, 26), "Lights out");
    lv_label_set_text_static(add_label(dialog, &words, MARGIN, 52), "This is the last call");
    lv_label_set_text_static(add_button(dialog, 63, 176), "Sleep");
}

EXPORT void dialog_fade(uint32_t opacity) {
    lv_obj_set_style_opa_layered(dialog, opacity, 0);
}
