package dev.asterism.cli;

import dev.asterism.model.text.Messages;
import java.util.stream.Stream;

/** A command that only names others. Its help shows the first example of each. */
final class Group extends Command {
    private static final Messages TEXT = Messages.of(Group.class);

    Group(String name, String about, Command... members) {
        super(
                name,
                about,
                Stream.of(members).map(member -> member.examples().get(0)).toArray(String[]::new));
        spec().usageMessage().optionListHeading("%n");
        for (Command member : members) {
            spec().addSubcommand(member.spec().name(), member.spec());
        }
    }

    @Override
    void run(Console console) {
        throw new WrongCall(
                spec(),
                TEXT.get("call.group", String.join(", ", spec().subcommands().keySet())));
    }
}
