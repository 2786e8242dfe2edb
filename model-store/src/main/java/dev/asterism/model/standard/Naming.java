package dev.asterism.model.standard;

import dev.asterism.model.Standard;
import dev.asterism.model.Standard.WordRoot;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.query.DataType;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Proposes physical names and types from business names, by a standard's word roots. */
public final class Naming {
    private static final Pattern PIECE =
            Pattern.compile("[A-Z]+(?![a-z])[0-9]*|[A-Za-z0-9][a-z0-9]*|[\\p{L}\\p{N}&&[^\\p{ASCII}]]+");
    private static final Pattern KIND_OF_TABLE = Pattern.compile("(?<=.)(事实表?|维度表?|维表|(?<!报)表)$");
    private static final Pattern PART = Pattern.compile("\\{(\\w+)}");
    private static final int MAX_LENGTH = 100;

    private Naming() {}

    /** The name itself if it is free, or else with the lowest number from 2 that makes it so. */
    public static String unused(String name, String separator, Predicate<String> taken) {
        String candidate = name;
        for (int number = 2; taken.test(candidate); number++) {
            candidate = name + separator + number;
        }
        return candidate;
    }

    /** Empty if a word has no root. English words and numbers stand for themselves. */
    public static Optional<String> columnName(Standard standard, String businessName) {
        Map<String, WordRoot> roots = byTerm(standard);
        List<String> words = new ArrayList<>();
        for (String piece : pieces(businessName)) {
            List<String> terms = isAscii(piece) ? List.of(piece) : fewestTerms(roots.keySet(), piece);
            if (terms.isEmpty()) {
                return Optional.empty();
            }
            terms.forEach(term -> words.add(
                    Optional.ofNullable(roots.get(term)).map(WordRoot::word).orElse(term.toLowerCase(Locale.ROOT))));
        }
        return Optional.of(String.join("_", words)).filter(name -> !name.isEmpty());
    }

    /** The type of the root that ends the name, or of one that opens a question, as 是否 does. */
    public static Optional<DataType> columnType(Standard standard, String businessName) {
        List<String> pieces = pieces(businessName.replaceFirst("[(（].*[)）]\\s*$", ""));
        if (pieces.isEmpty()) {
            return Optional.empty();
        }
        return typeAt(standard, pieces.get(0), String::startsWith)
                .filter(DataType.BOOLEAN::equals)
                .or(() -> typeAt(standard, pieces.get(pieces.size() - 1), String::endsWith));
    }

    /** By the pattern of the table's layer, without the parts that the table lacks. Empty if a word has no root. */
    public static Optional<String> tableName(Standard standard, Table table) {
        String pattern = table.role() == TableRole.DIMENSION
                ? "dim_{what}"
                : standard.layer(table.layer()).namePattern();
        String subject =
                standard.subject(table.subject()).map(Standard.Subject::code).orElse("");
        return columnName(
                        standard,
                        KIND_OF_TABLE.matcher(table.businessName().strip()).replaceFirst(""))
                .map(what -> {
                    Map<String, String> parts = Map.of(
                            "subject",
                            (what + "_").startsWith(subject + "_") ? "" : subject,
                            "what",
                            what,
                            "grain",
                            grain(table),
                            "period",
                            table.storage().isPartitioned() ? "d" : "c");
                    String filled = PART.matcher(pattern)
                            .replaceAll(part -> Matcher.quoteReplacement(parts.getOrDefault(part.group(1), "")));
                    return filled.replaceAll("_+", "_").replaceAll("^_|_$", "");
                });
    }

    private static String grain(Table table) {
        boolean summary = table.role() == TableRole.AGGREGATE || table.role() == TableRole.APPLICATION;
        return switch (table.storage()) {
            case INCREMENT -> summary ? "1d" : "di";
            case SNAPSHOT -> "df";
            case ZIPPER -> "zip";
            case OVERWRITE, LATEST, ONCE, VIEW -> "";
        };
    }

    /** English words, numbers and runs of other letters; none for a text too long to be a name. */
    private static List<String> pieces(String businessName) {
        return businessName.length() > MAX_LENGTH
                ? List.of()
                : PIECE.matcher(Normalizer.normalize(businessName, Normalizer.Form.NFKC))
                        .results()
                        .map(MatchResult::group)
                        .toList();
    }

    private static boolean isAscii(String piece) {
        return piece.charAt(0) < 0x80;
    }

    private static Map<String, WordRoot> byTerm(Standard standard) {
        Map<String, WordRoot> roots = new HashMap<>();
        standard.roots().forEach(root -> root.terms().forEach(term -> roots.putIfAbsent(term, root)));
        return roots;
    }

    /** None if the terms cannot spell the text. Of two ways as short, that with the longer last term wins. */
    private static List<String> fewestTerms(Set<String> terms, String text) {
        Map<Integer, List<String>> best = new HashMap<>(Map.of(0, List.of()));
        for (int start = 0; start < text.length(); start++) {
            List<String> before = best.get(start);
            for (int end = start + 1; before != null && end <= text.length(); end++) {
                String term = text.substring(start, end);
                if (terms.contains(term)) {
                    best.merge(
                            end,
                            Stream.concat(before.stream(), Stream.of(term)).toList(),
                            (known, other) -> other.size() < known.size() ? other : known);
                }
            }
        }
        return best.getOrDefault(text.length(), List.of());
    }

    private static Optional<DataType> typeAt(Standard standard, String piece, BiPredicate<String, String> holds) {
        Optional<WordRoot> root = isAscii(piece)
                ? standard.roots().stream()
                        .filter(each -> each.word().equalsIgnoreCase(piece))
                        .findFirst()
                : byTerm(standard).entrySet().stream()
                        .filter(term -> holds.test(piece, term.getKey()))
                        .max(Comparator.comparingInt(term -> term.getKey().length()))
                        .map(Map.Entry::getValue);
        return root.map(WordRoot::type);
    }
}
