package tanks.run;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Map;
import robocode.Event;
import robocode.robotinterfaces.IInteractiveEvents;

/** A person's keys and mouse, as the AWT events that interactive robots expect. */
final class Input {
    private static final Component SOURCE = new Component() {};

    private Input() {}

    /** Returns null for input that is unknown or malformed. */
    static Event event(Map<String, Object> input) {
        try {
            return switch (String.valueOf(input.get("type"))) {
                case "key_pressed" -> new robocode.KeyPressedEvent(key(KeyEvent.KEY_PRESSED, input));
                case "key_released" -> new robocode.KeyReleasedEvent(key(KeyEvent.KEY_RELEASED, input));
                case "key_typed" -> new robocode.KeyTypedEvent(key(KeyEvent.KEY_TYPED, input));
                case "mouse_moved" -> new robocode.MouseMovedEvent(mouse(MouseEvent.MOUSE_MOVED, input));
                case "mouse_dragged" -> new robocode.MouseDraggedEvent(mouse(MouseEvent.MOUSE_DRAGGED, input));
                case "mouse_pressed" -> new robocode.MousePressedEvent(mouse(MouseEvent.MOUSE_PRESSED, input));
                case "mouse_released" -> new robocode.MouseReleasedEvent(mouse(MouseEvent.MOUSE_RELEASED, input));
                case "mouse_clicked" -> new robocode.MouseClickedEvent(mouse(MouseEvent.MOUSE_CLICKED, input));
                case "mouse_wheel" -> new robocode.MouseWheelMovedEvent(wheel(input));
                default -> null;
            };
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    private static KeyEvent key(int id, Map<String, Object> input) {
        char typed = input.get("char") instanceof String text && text.length() == 1 ? text.charAt(0) : KeyEvent.CHAR_UNDEFINED;
        return new KeyEvent(SOURCE, id, 0, 0, id == KeyEvent.KEY_TYPED ? KeyEvent.VK_UNDEFINED : Battle.whole(input, "code"), typed);
    }

    private static MouseEvent mouse(int id, Map<String, Object> input) {
        return new MouseEvent(SOURCE, id, 0, 0, Battle.whole(input, "x"), Battle.whole(input, "y"), 0, 0, 1, false, Battle.whole(input, "button"));
    }

    private static MouseWheelEvent wheel(Map<String, Object> input) {
        return new MouseWheelEvent(SOURCE, MouseEvent.MOUSE_WHEEL, 0, 0, Battle.whole(input, "x"), Battle.whole(input, "y"), 0, 0, 0, false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL, 1, Battle.whole(input, "rotation"));
    }

    static void deliver(Event event, IInteractiveEvents listener) {
        java.awt.event.InputEvent source =
                event instanceof robocode.KeyEvent key ? key.getSourceEvent() : ((robocode.MouseEvent) event).getSourceEvent();
        switch (source.getID()) {
            case KeyEvent.KEY_PRESSED -> listener.onKeyPressed((KeyEvent) source);
            case KeyEvent.KEY_RELEASED -> listener.onKeyReleased((KeyEvent) source);
            case KeyEvent.KEY_TYPED -> listener.onKeyTyped((KeyEvent) source);
            case MouseEvent.MOUSE_MOVED -> listener.onMouseMoved((MouseEvent) source);
            case MouseEvent.MOUSE_DRAGGED -> listener.onMouseDragged((MouseEvent) source);
            case MouseEvent.MOUSE_PRESSED -> listener.onMousePressed((MouseEvent) source);
            case MouseEvent.MOUSE_RELEASED -> listener.onMouseReleased((MouseEvent) source);
            case MouseEvent.MOUSE_CLICKED -> listener.onMouseClicked((MouseEvent) source);
            default -> listener.onMouseWheelMoved((MouseWheelEvent) source);
        }
    }
}
