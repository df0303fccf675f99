"""Everything that the bot says. Sentences live in the Fluent catalogues under locales/."""
