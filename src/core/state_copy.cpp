#include <errant/core/fields.hpp>
#include <errant/core/state.hpp>

#include <deque>
#include <variant>

namespace errant {
namespace {

/// A field's name, or with none the end of a record.
struct Name {
    std::string text;
};

using Token = std::variant<Name, bool, std::int64_t, std::uint64_t, double, std::string,
                           detail::Row, const TypeDefinition*, std::shared_ptr<const void>>;

/// Notes what it is told while it saves, and tells it again in the same order while it loads.
class Relay final : public Format {
public:
    Relay(Purpose purpose, std::deque<Token>& tokens, const TypeRegistry& types)
        : Format(purpose), tokens_(tokens), types_(types) {}

    bool field(std::string_view name) override {
        if (!sets()) {
            tokens_.emplace_back(Name{std::string(name)});
            return true;
        }
        // A field that is left out when it has its usual value is still asked for.
        const Name* next = std::get_if<Name>(&tokens_.front());
        if (next == nullptr || next->text != name) return false;
        tokens_.pop_front();
        return true;
    }
    void value(bool& value) override { pass(value); }
    void value(std::int64_t& value) override { pass(value); }
    void value(std::uint64_t& value) override { pass(value); }
    void value(double& value) override { pass(value); }
    void value(std::string& value) override { pass(value); }
    bool present(bool isPresent) override { return pass(isPresent); }
    void beginRecord() override {}
    void endRecord() override {
        Name end;
        if (!pass(end).text.empty()) refuse();
    }
    std::size_t beginList(std::size_t size) override { return pass(size); }
    void endList() override {}
    void writeClass(const Described& object) override {
        const TypeDefinition* definition = types_.find(typeid(object));
        if (definition == nullptr)
            throw Error("cannot copy a " + cppName(typeid(object)) + ": it was never defined");
        pass(definition);
    }
    const TypeDefinition& readClass() override {
        const TypeDefinition* definition = nullptr;
        return *pass(definition);
    }
    void link(detail::Row& row, LinkTest /*accepts*/) override { pass(row); }
    void shared(std::uint64_t /*digest*/, std::shared_ptr<const void>& value,
                SharedValue /*describe*/) override {
        pass(value);
    }

private:
    [[noreturn]] static void refuse() {
        throw Error("cannot copy an object whose describe() loads other fields than it saves");
    }

    template <class T>
    T& pass(T& value) {
        if (!sets()) {
            tokens_.emplace_back(std::in_place_type<T>, value);
            return value;
        }
        if (tokens_.empty() || !std::holds_alternative<T>(tokens_.front())) refuse();
        value = std::get<T>(std::move(tokens_.front()));
        tokens_.pop_front();
        return value;
    }

    std::deque<Token>& tokens_;
    const TypeRegistry& types_;
};

}  // namespace

std::unique_ptr<Described> copyOfState(Described& object, const TypeRegistry& types) {
    std::deque<Token> tokens;
    Relay saver(Format::Purpose::save, tokens, types);
    Fields(saver).write(object);
    Relay loader(Format::Purpose::load, tokens, types);
    return Fields(loader).read<Described>(
        [](const std::type_info& /*type*/) { return std::unique_ptr<Described>(); });
}

}  // namespace errant
