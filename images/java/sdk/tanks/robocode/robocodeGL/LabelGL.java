package robocode.robocodeGL;

/** Part of a drawing add-on that Robocode has dropped. Robots that use it run, and it draws nothing. */
public class LabelGL {
    private String text;

    public LabelGL(String text) {
        this.text = text;
    }

    public void setString(String text) {
        this.text = text;
    }

    @Override
    public String toString() {
        return text;
    }
}
