package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/** Part of a drawing add-on that Robocode has dropped. Robots that use it run, and it draws nothing. */
public class PointGL extends RenderElement {
    public void setSize(float size) {}

    public void setPosition(double x, double y) {}

    public void setColor(Color color) {}

    @Override
    public void draw(GLFunc gl) {}
}
