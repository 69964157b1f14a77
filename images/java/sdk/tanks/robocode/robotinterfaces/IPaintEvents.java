package robocode.robotinterfaces;

import java.awt.Graphics2D;

/** The call for debug drawing. */
public interface IPaintEvents {
    void onPaint(Graphics2D graphics);
}
