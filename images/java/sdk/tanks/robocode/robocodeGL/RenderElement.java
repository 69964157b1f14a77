package robocode.robocodeGL;

import gl4java.GLFont;
import gl4java.GLFunc;

/** Part of a drawing add-on that Robocode has dropped. Robots that use it run, and it draws nothing. */
public abstract class RenderElement {
    public static void init(GLFont font) {}

    public void addLabel(LabelGL label) {}

    public void removeLabel(LabelGL label) {}

    public void remove() {}

    public void drawStrings(GLFunc gl) {}

    public boolean isRemoved() {
        return false;
    }

    public float getStringX() {
        return 0;
    }

    public float getStringY() {
        return 0;
    }

    public abstract void draw(GLFunc gl);
}
