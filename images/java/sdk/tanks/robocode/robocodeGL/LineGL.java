package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/** Part of a drawing add-on that Robocode has dropped. Robots that use it run, and it draws nothing. */
public class LineGL extends RenderElement {
    public LineGL() {}

    public LineGL(double x1, double y1, double x2, double y2) {}

    public void setLine(double x1, double y1, double x2, double y2) {}

    public void setWidth(double width) {}

    public void setColor(Color color) {}

    @Override
    public void draw(GLFunc gl) {}
}
