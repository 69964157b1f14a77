package tanks.run;

import java.awt.*;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;

/** What a robot paints on, in the field's coordinates. */
final class Sketch extends ShapeGraphics implements Cloneable {
    private final Drawing drawing;
    private AffineTransform transform = new AffineTransform();
    private Color colour = Color.WHITE;
    private Composite composite;
    private Stroke stroke;
    private Font font;

    Sketch(Drawing drawing) {
        this.drawing = drawing;
    }

    static String hex(Color colour) {
        return "#" + Long.toHexString(1L << 32 | Integer.toUnsignedLong(Integer.rotateLeft(colour.getRGB(), 8))).substring(1);
    }

    @Override
    public void draw(Shape shape) {
        if (drawing.hasRoom()) add(shape, "\"width\":" + Drawing.brief(stroke instanceof BasicStroke pen ? pen.getLineWidth() : 1));
    }

    @Override
    public void fill(Shape shape) {
        if (drawing.hasRoom()) add(shape, "\"fill\":true");
    }

    private void add(Shape shape, String style) {
        StringBuilder path = new StringBuilder();
        double[] points = new double[6];
        for (PathIterator steps = shape.getPathIterator(transform); !steps.isDone(); steps.next()) {
            int step = steps.currentSegment(points);
            path.append("MLQCZ".charAt(step));
            for (int i = 0; i < "22460".charAt(step) - '0'; i++) path.append(i == 0 ? "" : " ").append(Drawing.brief(points[i]));
        }
        drawing.add("{\"path\":\"" + path + "\",\"colour\":\"" + ink() + "\"," + style + "}");
    }

    private String ink() {
        float opacity = composite instanceof AlphaComposite blend ? blend.getAlpha() : 1;
        return hex(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), Math.round(colour.getAlpha() * opacity)));
    }

    @Override
    public void drawString(String text, float x, float y) {
        if (!drawing.hasRoom()) return;
        Point2D place = transform.transform(new Point2D.Double(x, y), null);
        drawing.addText(text, place.getX(), place.getY(), ink(), font == null ? Drawing.TEXT_SIZE : font.getSize());
    }

    @Override
    public Graphics create() {
        try {
            return (Graphics) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Override
    public void transform(AffineTransform further) {
        transform = getTransform();
        transform.concatenate(further);
    }

    @Override
    public void setTransform(AffineTransform transform) {
        this.transform = new AffineTransform(transform);
    }

    @Override
    public AffineTransform getTransform() {
        return new AffineTransform(transform);
    }

    @Override
    public void setColor(Color colour) {
        if (colour != null) this.colour = colour;
    }

    @Override
    public Color getColor() {
        return colour;
    }

    @Override
    public void setComposite(Composite composite) {
        this.composite = composite;
    }

    @Override
    public Composite getComposite() {
        return composite != null ? composite : AlphaComposite.SrcOver;
    }

    @Override
    public void setStroke(Stroke stroke) {
        this.stroke = stroke;
    }

    @Override
    public Stroke getStroke() {
        return stroke != null ? stroke : new BasicStroke();
    }

    @Override
    public void setFont(Font font) {
        this.font = font;
    }

    @Override
    public Font getFont() {
        return font != null ? font : new Font(Font.DIALOG, Font.PLAIN, Drawing.TEXT_SIZE);
    }

    /** Estimates, since a sandbox has no fonts. */
    @Override
    public FontMetrics getFontMetrics(Font measured) {
        return new FontMetrics(measured) {
            @Override
            public int charWidth(char c) {
                return measured.getSize() * 3 / 5;
            }

            @Override
            public int charsWidth(char[] text, int from, int length) {
                return length * charWidth(' ');
            }
        };
    }
}
