package robocode.robocodeGL.system;

import robocode.robocodeGL.RenderElement;

/** Part of a drawing add-on that Robocode has dropped. Robots that use it run, and it draws nothing. */
public class GLRenderer {
    public static GLRenderer getInstance() {
        return new GLRenderer();
    }

    public void addRenderElement(RenderElement element) {}
}
