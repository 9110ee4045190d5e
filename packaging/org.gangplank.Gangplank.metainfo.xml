<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gangplank.Gangplank</id>
  <name>Gangplank</name>
  <summary>Six guessing games for any word list</summary>
  <developer_name>The Gangplank authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <!-- The code, then the embedded fonts, pictures and words. Lebedev is the Russian dictionary.
       Ubuntu-font-1.0 is a LicenseRef because AppStream 0.16 does not know that identifier. -->
  <project_license>(MIT OR Apache-2.0) AND MIT AND OFL-1.1 AND Bitstream-Vera AND LicenseRef-Ubuntu-font-1.0 AND CC-BY-4.0 AND CC-BY-SA-2.0 AND CC-BY-SA-4.0 AND MPL-2.0 AND BSD-3-Clause AND LicenseRef-SCOWL AND LicenseRef-WordNet AND LicenseRef-Lebedev</project_license>

  <description>
    <p>Gangplank is six games of guessing or spelling a hidden word, phrase or code, played in a window or a terminal:</p>
    <ul>
      <li>Drown the Scurvy Dog: guess a pirate phrase before the dog runs out of plank</li>
      <li>Hangman: find the word one letter at a time</li>
      <li>Word Mastermind: try any four letters, and learn which are right</li>
      <li>Q-Words: close in on the word, with only real words as guesses</li>
      <li>Code Maker: work out a hidden row of coloured pegs</li>
      <li>Parrot Says: hear a word, and spell it</li>
    </ul>
    <p>
      Play with the built-in words in nine languages, or open a list you already have, with or without hints: a text
      file, a spreadsheet, a document or a flashcard export.
    </p>
    <p>
      A coach suggests a guess when you are stuck and reviews the round afterwards. The daily puzzles
      are the same for everyone. Gangplank never uses the network.
    </p>
  </description>

  <launchable type="desktop-id">org.gangplank.Gangplank.desktop</launchable>
  <provides>
    <binary>gangplank</binary>
    <binary>gangplank-cli</binary>
  </provides>

  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>

  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>

  <releases>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
