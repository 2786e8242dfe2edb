package dev.asterism.cli;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Reads a call, runs its command, and turns whatever comes of it into an exit status. */
final class Cli {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int WRONG_CALL = 2;

    private static final Messages TEXT = Messages.of(Cli.class);
    private static final int HELP_WIDTH = 100;

    private final Console console;

    Cli(Console console) {
        this.console = console;
    }

    static CommandLine parser() {
        Command root = new Group(
                "asterism",
                TEXT.get("root.about"),
                new DemoCommand(),
                new NewCommand(),
                new ConnectCommand(),
                new Group(
                        "import",
                        TEXT.get("import.about"),
                        new ImportDatabaseCommand(),
                        new ImportIndicatorsCommand(),
                        new ImportHolidaysCommand()),
                new Group("export", TEXT.get("export.about"), new ExportIndicatorsCommand()),
                new ListCommand(),
                new IngestCommand(),
                new GenerateCommand(),
                new PlanCommand(),
                new DeployCommand(),
                new RunCommand(),
                new QueryCommand(),
                new SqlCommand());
        root.explain(TEXT.get("root.more"));
        root.spec()
                .addOption(CommandLine.Model.OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description(TEXT.get("option.version"))
                        .build());
        return new CommandLine(root.spec())
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(28);
    }

    int execute(String... args) {
        int status = dispatch(args);
        if (console.out().checkError() && status == DONE) {
            console.note(TEXT.get("error.output"));
            return FAILED;
        }
        return status;
    }

    private int dispatch(String[] args) {
        boolean debug = false;
        try {
            ParseResult call = parser().parseArgs(withHelpAsOption(args));
            boolean help = call.isUsageHelpRequested();
            boolean version = call.isVersionHelpRequested();
            debug = call.hasMatchedOption(Command.DEBUG);
            while (call.hasSubcommand()) {
                call = call.subcommand();
                help |= call.isUsageHelpRequested();
                debug |= call.hasMatchedOption(Command.DEBUG);
            }
            if (help) {
                Command.of(call.commandSpec()).printHelp(console.out());
            } else if (version) {
                String number = Cli.class.getPackage().getImplementationVersion();
                console.out().println("Asterism " + Objects.requireNonNullElse(number, TEXT.get("version.unpackaged")));
            } else {
                Command.of(call.commandSpec()).run(console);
            }
            return DONE;
        } catch (ParameterException wrong) {
            console.note(WrongCall.describe(wrong));
            return WRONG_CALL;
        } catch (RuntimeException | Error failure) {
            report(failure, debug);
            return FAILED;
        }
    }

    private void report(Throwable failure, boolean debug) {
        if (failure instanceof Refusal refusal) {
            console.note(refusal.getMessage());
        } else if (Thread.currentThread().isInterrupted()) {
            console.note(TEXT.get("error.cancelled"));
        } else {
            console.note(TEXT.get(
                    "error.unexpected", failure.toString().lines().findFirst().orElse(""), Command.DEBUG));
        }
        if (debug) {
            failure.printStackTrace(console.err());
            console.err().flush();
        }
    }

    /** {@code help run} means {@code run --help}. */
    private static String[] withHelpAsOption(String[] args) {
        if (args.length == 0 || !args[0].equals("help")) {
            return args;
        }
        return Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new);
    }
}
