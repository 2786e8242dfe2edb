package dev.asterism.cli;

import dev.asterism.model.text.Messages;
import java.util.stream.Collectors;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a wrong call. Picocli's own messages are English only, and repeat arguments that may hold a password. */
final class WrongCall extends ParameterException {
    private static final long serialVersionUID = 1;
    private static final Messages TEXT = Messages.of(WrongCall.class);

    WrongCall(CommandSpec command, String message) {
        super(command.commandLine(), message);
    }

    static String describe(ParameterException wrong) {
        CommandSpec command = wrong.getCommandLine().getCommandSpec();
        return TEXT.get("call.wrong", causeOf(wrong, command), command.qualifiedName());
    }

    private static String causeOf(ParameterException wrong, CommandSpec command) {
        if (wrong instanceof WrongCall) {
            return String.valueOf(wrong.getMessage());
        } else if (wrong instanceof MissingParameterException missing) {
            return TEXT.get(
                    "call.missing",
                    missing.getMissing().stream().map(Command::spelled).collect(Collectors.joining(", ")));
        } else if (wrong instanceof OverwrittenOptionException twice) {
            return TEXT.get("call.twice", Command.spelled(twice.getOverwritten()));
        } else if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String first = unmatched.getUnmatched().get(0);
            if (first.startsWith("-")) {
                // A single dash may have its value attached, as in -pSECRET.
                return TEXT.get("call.option", first.replaceFirst("(?s)^(--[\\w-]*|-.?).*", "$1"));
            }
            return command.subcommands().isEmpty()
                    ? TEXT.get("call.extra")
                    : TEXT.get(
                            "call.command",
                            first.replaceFirst("(?s):.*", ":…"),
                            String.join(", ", command.subcommands().keySet()));
        } else if (wrong.getArgSpec() != null && wrong.getCause() instanceof TypeConversionException unfit) {
            return Command.spelled(wrong.getArgSpec()) + ": " + unfit.getMessage();
        }
        return TEXT.get("call.unreadable");
    }
}
