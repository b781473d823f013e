#include "input/feed.h"

static void mouse_at(float x, float y, bool down) {
    feed_point(EVENT_MOUSE_AT, x, y);
    feed_switch(EVENT_MOUSE_BUTTON, MOUSE_BUTTON_LEFT, down);
}

static void click(float x, float y) {
    mouse_at(x, y, true);
    next_frame_after(0.05);
    mouse_at(x, y, false);
}

TEST(tap_becomes_a_hold_after_one_frame) {
    mouse_at(500, 250, true);
    assert_true(IsGestureDetected(GESTURE_TAP));
    next_frame_after(0.1);
    next_frame_after(0.5);
    assert_int_equal(GetGestureDetected(), GESTURE_HOLD);
    assert_float_equal(GetGestureHoldDuration(), 0.5f, 1e-6f);
    feed_switch(EVENT_MOUSE_BUTTON, MOUSE_BUTTON_LEFT, false);
    assert_true(IsGestureDetected(GESTURE_NONE));
    assert_float_equal(GetGestureHoldDuration(), 0, 0);
}

TEST(second_tap_is_double_only_if_soon_and_near) {
    const struct {
        double wait;
        float x;
        int gesture;
    } cases[] = {{0.2, 529, GESTURE_DOUBLETAP}, {0.26, 500, GESTURE_TAP}, {0.2, 531, GESTURE_TAP}};
    for (int i = 0; i < 3; i++) {
        feed_reset(NULL);
        click(500, 250);
        next_frame_after(cases[i].wait);
        mouse_at(cases[i].x, 250, true);
        assert_int_equal(GetGestureDetected(), cases[i].gesture);
    }
}

TEST(third_tap_is_single) {
    click(500, 250);
    click(500, 250);
    mouse_at(500, 250, true);
    assert_int_equal(GetGestureDetected(), GESTURE_TAP);
}

TEST(swipe_is_judged_by_its_angle_in_screens_and_lasts_one_frame) {
    const struct {
        float x, y, angle;
        int gesture;
    } cases[] = {
        {700, 250, 360, GESTURE_SWIPE_RIGHT},
        {700, 150, 45, GESTURE_SWIPE_UP},
        {300, 250, 180, GESTURE_SWIPE_LEFT},
        {300, 350, 225, GESTURE_SWIPE_DOWN},
    };
    for (int i = 0; i < 4; i++) {
        mouse_at(500, 250, true);
        next_frame_after(0.1);
        mouse_at(cases[i].x, cases[i].y, false);
        assert_int_equal(GetGestureDetected(), cases[i].gesture);
        assert_float_equal(GetGestureDragAngle(), cases[i].angle, 1e-3f);
        next_frame_after(1);
        assert_int_equal(GetGestureDetected(), GESTURE_NONE);
    }
}

TEST(late_movement_is_a_drag_and_never_a_swipe) {
    mouse_at(500, 250, true);
    next_frame_after(0.31);
    feed_point(EVENT_MOUSE_AT, 900, 300);
    assert_int_equal(GetGestureDetected(), GESTURE_DRAG);
    assert_floats_near(GetGestureDragVector(), 0.4f, 0.1f);
    feed_switch(EVENT_MOUSE_BUTTON, MOUSE_BUTTON_LEFT, false);
    assert_int_equal(GetGestureDetected(), GESTURE_NONE);
}

TEST(two_fingers_pinch_against_where_they_began) {
    feed_finger(1, true, 400, 250);
    feed_finger(2, true, 600, 250);
    assert_int_equal(GetGestureDetected(), GESTURE_HOLD);
    feed_finger_at(2, 600, 150);
    assert_int_equal(GetGestureDetected(), GESTURE_PINCH_OUT);
    assert_floats_near(GetGesturePinchVector(), 0.2f, -0.2f);
    assert_float_equal(GetGesturePinchAngle(), 45, 1e-3f);
    feed_finger_at(2, 500, 250);
    assert_int_equal(GetGestureDetected(), GESTURE_PINCH_IN);
    feed_finger(2, false, 500, 250);
    assert_int_equal(GetGestureDetected(), GESTURE_NONE);
    assert_floats_near(GetGesturePinchVector(), 0, 0);
}

TEST(disabled_gesture_is_not_reported) {
    SetGesturesEnabled(GESTURE_HOLD);
    mouse_at(1, 1, true);
    assert_int_equal(GetGestureDetected(), GESTURE_NONE);
    next_frame_after(0.1);
    assert_int_equal(GetGestureDetected(), GESTURE_HOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        INPUT_TEST(tap_becomes_a_hold_after_one_frame),
        INPUT_TEST(second_tap_is_double_only_if_soon_and_near),
        INPUT_TEST(third_tap_is_single),
        INPUT_TEST(swipe_is_judged_by_its_angle_in_screens_and_lasts_one_frame),
        INPUT_TEST(late_movement_is_a_drag_and_never_a_swipe),
        INPUT_TEST(two_fingers_pinch_against_where_they_began),
        INPUT_TEST(disabled_gesture_is_not_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
