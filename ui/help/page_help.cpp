#include "ui/help/page_help.h"

#include <map>

namespace vitrine::ui {

PageHelp HelpTexts::of(const QString& page) {
    static const std::map<QString, PageHelp (*)()> pages{{"cluster", cluster},
                                                         {"topic", topic},
                                                         {"partitions", partitions},
                                                         {"groups", groups},
                                                         {"applications", applications},
                                                         {"quorum", quorum},
                                                         {"records", records},
                                                         {"wire", wire},
                                                         {"health", health},
                                                         {"schemas", schemas},
                                                         {"lessons", lessons},
                                                         {"drill", drill}};
    return pages.contains(page) ? pages.at(page)() : PageHelp();
}

PageHelp HelpTexts::cluster() {
    return {tr("The whole cluster at a glance: the controllers, the brokers with the replicas that they "
               "store, and the clients that write and read."),
            {{tr("A small box"), tr("One replica. It shows its partition’s number, and the offset at which "
                                    "its log ends. Drag it to another broker to move it.")},
             {tr("Filled, or outlined"),
              tr("A filled box is the partition’s leader. An outlined one is a follower that is in sync.")},
             {tr("Dashed"), tr("Amber: the follower has fallen behind. Red: it wrongly believes that it "
                               "leads. Grey: its broker is down or frozen.")},
             {tr("Curves"), tr("The traffic between clients and brokers, in the colour of its topic.")},
             {tr("Lines between nodes"),
              tr("A red dashed line is a cut link, and an amber one is a slow link.")}},
            {{tr("Double click"), tr("Opens a replica, a group or a client on its own page.")}}};
}

PageHelp HelpTexts::topic() {
    return {tr("One topic, whole. Its producers are on the left, its partitions in the middle, and the "
               "groups that read it on the right."),
            {{tr("A lane"), tr("One partition, with its newest records. Records with the same key have the "
                               "same colour. Click one to follow it.")},
             {tr("A green line"),
              tr("A group’s committed offset: where it would go on reading after a restart.")},
             {tr("A dashed record"), tr("Not every replica in sync has it yet, so no consumer can see it.")},
             {tr("An amber bar, a stroke"), tr("The record’s transaction is still open, or was aborted.")},
             {tr("All topics…"), tr("Opens a table of all topics, to sort and to search.")}},
            {{tr("Mouse wheel"), tr("Shows older records.")}}};
}

PageHelp HelpTexts::partitions() {
    return {tr("One partition, with a lane for each of its replicas. The lanes are copies of the same log, "
               "so you can see which copy lacks what."),
            {{tr("A cell"), tr("One record, in the colour of the leader epoch in which it was written. Click "
                               "it to see its bytes.")},
             {tr("A dashed record"), tr("Not every replica in sync has it yet, so no consumer can see it.")},
             {tr("A red cell with ×"),
              tr("The leader does not have this record, so the replica will delete it.")},
             {tr("A diamond, a dot"),
              tr("A diamond ends a transaction. A dot is a record that compaction has removed.")},
             {tr("A marker under the lanes"),
              tr("A group’s committed offset. Drag it to make the group read from elsewhere.")}},
            {{tr("Arrows, Enter"), tr("Move among the records, in larger steps with Shift, and show one.")},
             {tr("+, −, 0"), tr("Zoom in, out, and back to the whole.")}}};
}

PageHelp HelpTexts::groups() {
    return {
        tr("A consumer group: which member reads which partition, and how far the group is behind."),
        {{tr("A member’s lane"), tr("The partitions that the member has owned over time.")},
         {tr("An amber band"),
          tr("A rebalance. It is hatched if the whole group stopped reading meanwhile.")},
         {tr("Lag"), tr("How many offsets lie between the group’s last commit and the end of the log. If "
                        "it keeps rising, the group is too slow, or stuck.")},
         {tr("Deliveries"), tr("A share group’s records. One that is held shows its member, and a bar for "
                               "what is left of its lock. Click a record to follow it.")},
         {tr("Rewind…"), tr("Moves the group’s offsets, so that it reads records again or skips them. It "
                            "shows a preview first.")}},
        {{tr("←, → on a chart"), tr("Move the moment whose figures it shows.")},
         {tr("+, −, 0"), tr("Zoom in, out, and back to the whole.")}}};
}

PageHelp HelpTexts::applications() {
    return {tr("Each client as the brokers see it, and what is going wrong for it. Your program needs no "
               "change to appear here."),
            {{tr("The counts"), tr("What became of the client’s records. A broker sees fetching and "
                                   "committing, but never processing.")},
             {tr("A finding"), tr("What is wrong, why, and the cure. The worst comes first.")},
             {tr("The requests"),
              tr("The client’s newest requests, each with its outcome and the time that the broker took.")},
             {tr("A record’s journey"), tr("Who wrote it, each copy, and who read it. The steps are in "
                                           "order, but their distances are not to scale.")}}};
}

PageHelp HelpTexts::quorum() {
    return {tr("The controllers, which keep the cluster’s metadata. A majority of them elects the one that "
               "makes all decisions."),
            {{tr("An arrow"), tr("Points at the leader that a controller follows or, during an election, at "
                                 "the one that it voted for.")},
             {tr("The table of nodes"),
              tr("How far each node has read the metadata log. Select a node to see its own copy.")},
             {tr("The metadata log"), tr("Each record is one decision, such as a new topic or a new leader. "
                                         "Select one to see its fields.")}}};
}

PageHelp HelpTexts::records() {
    return {tr("The records of a topic, to search and to read. Looking at them joins no group, and moves no "
               "group’s offsets."),
            {{tr("A row"), tr("One record. Select it to see its whole key, value and headers.")},
             {tr("The filters"), tr("Only the records that match all of them are listed.")},
             {tr("Export…"),
              tr("Writes all matching records to a file, also those that the list has no room for.")}}};
}

PageHelp HelpTexts::wire() {
    return {
        tr("The messages of Kafka’s protocol that clients and nodes send each other."),
        {{tr("An arrow"),
          tr("A solid one is a request, and a dashed one is its response. Select one to see its fields.")},
         {tr("Recording"), tr("On the live cluster, messages are kept only while you record. The simulator "
                              "always keeps them.")}}};
}

PageHelp HelpTexts::health() {
    return {tr("How the cluster has fared in the last minutes, and whether any record came to harm."),
            {{tr("Latency"), tr("The time from a record’s write until a reader first fetches it.")},
             {tr("Under-replicated"), tr("The partition works, but one of its replicas has fallen behind, so "
                                         "it can bear fewer failures.")},
             {tr("Offline"), tr("The partition has no leader, so nobody can read or write it.")},
             {tr("The ledger"), tr("Counts the records that were lost, duplicated, reordered or skipped. "
                                   "Select a harmed record to see why.")}},
            {{tr("←, → on a chart"), tr("Move the moment whose figures it shows.")},
             {tr("+, −, 0"), tr("Zoom in, out, and back to the whole.")}}};
}

PageHelp HelpTexts::schemas() {
    return {
        tr("The schemas in the registry, which say what fields a record has, and how they have changed."),
        {{tr("A subject"), tr("The versions of one schema, usually that of one topic’s values.")},
         {tr("The comparison"), tr("The lines that changed from the version before, and whether each version "
                                   "can read what the other wrote.")},
         {tr("Register…"), tr("Adds a version. It says as you type whether the registry would refuse it.")}}};
}

PageHelp HelpTexts::lessons() {
    return {tr("A course on what happens inside Kafka. Begin with the first lesson, which assumes nothing."),
            {{tr("A lesson"), tr("It runs in the simulator, in place of the present simulated run. It opens "
                                 "at the step where you left it.")},
             {tr("An underlined term"), tr("Click it to see what it means.")},
             {tr("Your turn"), tr("A dashed ring marks the control to use. You can ask for a hint, or have "
                                  "the step shown to you.")}}};
}

PageHelp HelpTexts::drill() {
    return {tr("The verdict of a drill, which runs your program on a throwaway cluster, strikes it, and "
               "checks its output."),
            {{tr("A strike"), tr("One failure that the drill caused on purpose. Click it to see its steps.")},
             {tr("A finding"), tr("What is wrong, why, and the cure. The worst comes first.")}}};
}

std::vector<HelpLine> HelpTexts::onEveryPage() {
    return {{tr("Live, Simulated"), tr("The live cluster is real processes, which your own clients can use. "
                                       "In the simulated one, you control time.")},
            {tr("The inspector"), tr("The panel at the side. It shows the details of whatever you select, "
                                     "and buttons that act on it.")},
            {tr("The timeline"), tr("What happened, and why. Select an event to see what led to it, or drag "
                                    "the time strip to go back.")}};
}

std::vector<HelpLine> HelpTexts::commonKeys() {
    return {
        {tr("Ctrl+K"), tr("Finds any topic, group, client, node, page, lesson, term or action.")},
        {tr("Ctrl+1 to Ctrl+0"), tr("Open the first ten pages. Ctrl+L opens the lessons.")},
        {tr("Tab, Space"), tr("Move between the controls, and press the one in focus.")},
        {tr("Ctrl+A, Ctrl+C"), tr("Select all rows of a table, and copy the selected rows.")},
        {tr("Escape"), tr("Clears the selection, or closes a dialog.")},
        {tr("Page Down, Page Up"), tr("Go to a lesson’s next step, or to the one before.")},
        {tr("1 to 4"), tr("Answer a lesson’s question.")},
        {tr("F1"), tr("Opens this help.")},
        {tr("F4"), tr("In a lesson with a cure, shows both runs side by side.")},
        {tr("F5"), tr("Switches presenter mode on or off. There, ← and → also go through a lesson’s steps.")},
        {tr("F6, F7, F8, F9"), tr("In the simulator: back, play or pause, step, and next event.")},
        {tr("F11"), tr("Switches full screen on or off.")},
        {tr("Ctrl+Q"), tr("Closes the window.")}};
}

} // namespace vitrine::ui
