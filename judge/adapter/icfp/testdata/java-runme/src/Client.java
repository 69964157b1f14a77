import java.net.Socket;

public class Client {
    public static void main(String[] arguments) throws Exception {
        try (Socket server = new Socket(arguments[0], Integer.parseInt(arguments[1]))) {
            server.getOutputStream().write(("Login a b\n" + System.getProperty("bid") + " Pick 7\n1 Move E\n1 Drop 7\n").getBytes());
            server.getInputStream().transferTo(System.out);
        }
    }
}
