#include "core/output_file.hpp"
#include "persistence/container.hpp"
#include "persistence/document.hpp"
#include "persistence/recording_entry.hpp"

#include <errant/core/files.hpp>
#include <errant/core/log.hpp>
#include <errant/persistence/recorder.hpp>
#include <errant/persistence/snapshot.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace errant {

class Recorder::File {
public:
    File(Playground& playground, std::string path, const TypeRegistry& types)
        : playground_(playground),
          path_(std::move(path)),
          types_(types),
          firstTick_(playground.now()),
          checkedAt_(firstTick_),
          reached_(firstTick_) {
        RecordingEntry first = checkpoint();
        if (playground.content()) first.content = writeCatalog(*playground.content(), types);
        const std::string frame = pack(std::move(first));
        length_ = frame.size();
        writeFile(path_, makeHeader(FileKind::recording, length_) + frame);
        output_.emplace(path_, 0);
        marks_.push_back({firstTick_, length_, stored_});
    }

    void addCommands(Commands& commands) {
        guarded([&] {
            append({.tick = playground_->now(), .commands = writeCommands(commands, types_)});
        });
    }

    void endTick() {
        reached_ = playground_->now();
        if (isCheckDue()) guarded([&] { check(); });
    }

    void addContent(const Catalog& content) {
        guarded([&] {
            check();  // A tick's check is of the state before any reload.
            append({.tick = playground_->now(), .content = writeCatalog(content, types_)});
        });
    }

    void addPerformed(Command& command) {
        guarded([&] {
            // A check is of the state before any of these, so this tick can have none from now on.
            if (isCheckDue()) check();
            checkedAt_ = playground_->now();
            append({.tick = checkedAt_, .performed = writeCommand(command, types_)});
        });
    }

    void goBackTo(Playground& rewound) {
        playground_ = rewound;
        guarded([&] {
            if (rewound.now() < firstTick_) throw Error("the game went back to before it began");
            if (rewound.now() > reached_) throw Error("the game skipped ahead of it");
            reached_ = rewound.now();
            while (marks_.back().tick > rewound.now()) marks_.pop_back();
            checkedAt_ = marks_.back().tick;
            length_ = marks_.back().length;
            stored_ = marks_.back().stored;
            output_->writeAt(0, makeHeader(FileKind::recording, length_));
            std::filesystem::resize_file(path_, headerSize + length_);
        });
    }

    void catchUp() {
        guarded([&] {
            if (playground_ && !playground_->isTicking()) check();
        });
    }

    bool finish() {
        catchUp();
        guarded([&] { output_->sync(); });
        output_.reset();
        return !failed_;
    }

private:
    static constexpr Tick ticksBetweenSnapshots = 60 * ticksBetweenChecks;

    /// How much had been written by the end of a tick's entries.
    struct Mark {
        Tick tick;
        std::uint64_t length;
        std::size_t stored;
    };

    [[nodiscard]] bool isCheckDue() const {
        return (playground_->now() - firstTick_) % ticksBetweenChecks == 0;
    }

    void check() {
        if (playground_->now() > checkedAt_) append(checkpoint());
    }

    RecordingEntry checkpoint() {
        checkedAt_ = playground_->now();
        RecordingEntry entry{.tick = checkedAt_,
                             .check = RecordingEntry::Check::of(*playground_, types_)};
        if ((checkedAt_ - firstTick_) % ticksBetweenSnapshots != 0) return entry;
        try {
            entry.snapshot = packFrame(takeSnapshot(*playground_, types_));
        } catch (const Error& error) {
            // Only the first is needed. The others make seeking quick.
            if (checkedAt_ == firstTick_) throw;
            logWarning(
                fmt::format("{} has no snapshot of tick {}: {}", path_, checkedAt_, error.what()));
        }
        return entry;
    }

    std::string pack(RecordingEntry entry) {
        const std::string document =
            writeDocument(types_, [&](Fields& fields) { entry.describe(fields); });
        std::string frame = packFrame(document);
        stored_ += std::max(document.size(), frame.size());
        requireStorable(stored_);
        return frame;
    }

    void append(RecordingEntry entry) {
        const std::string frame = pack(std::move(entry));
        output_->writeAt(headerSize + length_, frame);
        length_ += frame.size();
        marks_.push_back({playground_->now(), length_, stored_});
        output_->writeAt(0, makeHeader(FileKind::recording, length_));
    }

    // The game is worth more than its recording.
    void guarded(const std::function<void()>& write) {
        try {
            if (output_) write();
        } catch (...) {
            logError(fmt::format("the recording {} ends early: {}", path_, currentErrorMessage()));
            output_.reset();
            failed_ = true;
        }
    }

    Handle<Playground> playground_;
    std::string path_;
    const TypeRegistry& types_;
    std::optional<OutputFile> output_;
    Tick firstTick_;
    Tick checkedAt_;
    /// The last tick whose commands it has all of.
    Tick reached_;
    std::uint64_t length_ = 0;
    std::size_t stored_ = 0;
    std::vector<Mark> marks_;
    bool failed_ = false;
};

Recorder::Recorder(Playground& playground, const std::string& path, const TypeRegistry& types)
    : TickObserver(playground), file_(inContext("cannot record to " + path, [&] {
          return std::make_unique<File>(playground, path, types);
      })) {}

Recorder::Recorder(Playground& rewound, Recorder&& earlier)
    : TickObserver(rewound), file_(std::move(earlier.file_)) {
    if (!file_) throw Error("that recorder has already been taken over");
    file_->goBackTo(rewound);
}

Recorder::~Recorder() { finish(); }

bool Recorder::finish() { return !file_ || file_->finish(); }

void Recorder::catchUp() {
    if (file_) file_->catchUp();
}

void Recorder::commandsAreDue(Commands& commands) {
    if (file_) file_->addCommands(commands);
}

void Recorder::aboutToPerform(Command& command) {
    if (file_) file_->addPerformed(command);
}

void Recorder::contentChanges(const std::shared_ptr<const Catalog>& content) {
    if (file_) file_->addContent(*content);
}

void Recorder::tickEnded() {
    if (file_) file_->endTick();
}

}  // namespace errant
