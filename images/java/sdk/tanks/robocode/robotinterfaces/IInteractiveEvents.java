package robocode.robotinterfaces;

/** Input from a person. */
public interface IInteractiveEvents {
    void onKeyPressed(java.awt.event.KeyEvent event);

    void onKeyReleased(java.awt.event.KeyEvent event);

    void onKeyTyped(java.awt.event.KeyEvent event);

    void onMouseClicked(java.awt.event.MouseEvent event);

    void onMouseEntered(java.awt.event.MouseEvent event);

    void onMouseExited(java.awt.event.MouseEvent event);

    void onMousePressed(java.awt.event.MouseEvent event);

    void onMouseReleased(java.awt.event.MouseEvent event);

    void onMouseMoved(java.awt.event.MouseEvent event);

    void onMouseDragged(java.awt.event.MouseEvent event);

    void onMouseWheelMoved(java.awt.event.MouseWheelEvent event);
}
