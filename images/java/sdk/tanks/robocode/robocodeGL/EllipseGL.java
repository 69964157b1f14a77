package robocode.robocodeGL;

import gl4java.GLFunc;
import java.awt.Color;

/** Part of a drawing add-on that Robocode has dropped. Robots that use it run, and it draws nothing. */
public class EllipseGL extends RenderElement {
    public EllipseGL() {}

    public EllipseGL(double x, double y, double width, double height) {}

    public EllipseGL(double x, double y, double width, double height, Color color, double lineWidth) {}

    public void setFrame(double x, double y, double width, double height) {}

    public void setLineWidth(double width) {}

    public void setFilled(boolean filled) {}

    public void setColor(Color color) {}

    public void setLocation(double x, double y) {}

    public void setSize(double width, double height) {}

    @Override
    public void draw(GLFunc gl) {}
}
