// A bot for Parlour. Improve choose(), and then:
//
//     parlour play tictactoe --bot Mine.java
//     parlour grade tictactoe Mine.java

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.*;

class Bot {
    static final PrintStream PARLOUR = new PrintStream(System.out, false, StandardCharsets.UTF_8);

    // Returns one of the moves.
    //
    // tictactoe:   position is like "x.o/.x./...", and keys.get("turn") is "x" or "o".
    //              Move "1" is the top left cell: position.replace("/", "").charAt(0).
    // matchsticks: position is like "21", and a move is how many sticks to take.
    // four:        position is the columns played, like "445", and a move is a column.
    static String choose(String game, String position, List<String> moves, Map<String, String> keys) {
        remark("picking one of " + moves.size() + " at random");
        return moves.get(new Random().nextInt(moves.size()));
    }

    // Shows a line beside the board.
    static void remark(Object value) {
        PARLOUR.println("# " + String.valueOf(value).replace('\n', ' '));
    }

    public static void main(String[] args) {
        // Only moves and remarks go to Parlour. What you print shows if the bot goes wrong.
        System.setOut(System.err);
        Scanner requests = new Scanner(System.in);
        while (requests.hasNextLine()) {
            String[] words = requests.nextLine().split(" ");
            Map<String, String> keys = new HashMap<>();
            for (int i = 3; i < words.length; i++) {
                String[] pair = words[i].split("=", 2);
                keys.put(pair[0], pair[1]);
            }
            PARLOUR.println(choose(words[0], words[1], List.of(words[2].split(",")), keys));
            PARLOUR.flush();
        }
    }
}
