#include <errant/story/approach.hpp>
#include <errant/story/company.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/effects.hpp>
#include <errant/story/game_board.hpp>
#include <errant/story/goals.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/interaction.hpp>
#include <errant/story/notable.hpp>
#include <errant/story/remark.hpp>
#include <errant/story/requirements.hpp>
#include <errant/story/scenario.hpp>
#include <errant/story/seek.hpp>
#include <errant/story/trade.hpp>

namespace errant {

void Scenario::defineTypes(TypeRegistry& types) {
    types.defineYieldingToFields<Remark>("Remark");
    types.defineYieldingToFields<Chatter>("Chatter");
    types.defineYieldingToFields<Notable>("Notable");
    types.defineYieldingToFields<Almanac>("Almanac");
    types.defineYieldingToFields<Intel>("Intel");
    types.defineYieldingToFields<Unless>("Unless");
    types.defineYieldingToFields<Either>("Either");
    types.defineYieldingToFields<Holds>("Holds");
    types.defineYieldingToFields<Knows>("Knows");
    types.defineYieldingToFields<CanPay>("CanPay");
    types.defineYieldingToFields<IsLiked>("IsLiked");
    types.defineYieldingToFields<QuestIs>("QuestIs");
    types.defineYieldingToFields<HasRumour>("HasRumour");
    types.defineYieldingToFields<HasErrand>("HasErrand");
    types.defineYieldingToFields<InParty>("InParty");
    types.defineYieldingToFields<GiveItem>("Give");
    types.defineYieldingToFields<TakeItem>("Take");
    types.defineYieldingToFields<Pay>("Pay");
    types.defineYieldingToFields<Reward>("Reward");
    types.defineYieldingToFields<Tell>("Tell");
    types.defineYieldingToFields<ShowWhere>("ShowWhere");
    types.defineYieldingToFields<Gossip>("Gossip");
    types.defineYieldingToFields<Please>("Please");
    types.defineYieldingToFields<Say>("Say");
    types.defineYieldingToFields<Think>("Think");
    types.defineYieldingToFields<PlayCue>("PlayCue");
    types.defineYieldingToFields<OpenTrade>("OpenTrade");
    types.defineYieldingToFields<StartQuest>("StartQuest");
    types.defineYieldingToFields<AcceptErrand>("AcceptErrand");
    types.defineYieldingToFields<Recruit>("Recruit");
    types.defineYieldingToFields<Dismiss>("Dismiss");
    types.defineYieldingToFields<Become>("Become");
    types.defineYieldingToFields<Vanish>("Vanish");
    types.defineYieldingToFields<OpenDoor>("OpenDoor");
    types.defineYieldingToFields<Bestow>("Bestow");
    types.defineYieldingToFields<Upon>("Upon");
    types.defineYieldingToFields<EndGame>("EndGame");
    types.defineYieldingToFields<Ending>("Ending");
    types.defineYieldingToFields<Follower>("Follower");
    types.defineYieldingToFields<Slayings>("Slayings");
    types.defineYieldingToFields<Interaction>("Interaction");
    types.defineYieldingToFields<Tripwire>("Tripwire");
    types.defineYieldingToFields<Mountable>("Mountable");
    types.defineYieldingToFields<DismountCommand>("DismountCommand");
    types.defineYieldingToFields<Approach>("Approach");
    types.defineYieldingToFields<ApproachCommand>("ApproachCommand");
    types.defineYieldingToFields<Dialogue>("Dialogue");
    types.defineYieldingToFields<Conversation>("Conversation");
    types.defineYieldingToFields<Attending>("Attending");
    types.defineYieldingToFields<AnswerCommand>("AnswerCommand");
    types.defineYieldingToFields<Purse>("Purse");
    types.defineYieldingToFields<Coinage>("Coinage");
    types.defineYieldingToFields<Attitude>("Attitude");
    types.defineYieldingToFields<Merchant>("Merchant");
    types.defineYieldingToFields<TradeCommand>("TradeCommand");
    types.defineYieldingToFields<Seek>("Seek");
    types.defineYieldingToFields<GoalsInOrder>("GoalsInOrder");
    types.defineYieldingToFields<AllGoals>("AllGoals");
    types.defineYieldingToFields<AnyGoal>("AnyGoal");
    types.defineYieldingToFields<VisitGoal>("VisitGoal");
    types.defineYieldingToFields<FetchGoal>("FetchGoal");
    types.defineYieldingToFields<DeliverGoal>("DeliverGoal");
    types.defineYieldingToFields<DefeatGoal>("DefeatGoal");
    types.defineYieldingToFields<ProtectGoal>("ProtectGoal");
    types.defineYieldingToFields<LearnGoal>("LearnGoal");
    types.defineYieldingToFields<UntilGoal>("UntilGoal");
    types.defineYieldingToFields<Journal>("Journal");
    types.defineYieldingToFields<Questing>("Questing");
    types.defineYieldingToFields<Scenario>("Scenario");
    types.defineYieldingToFields<Breakthrough>("Breakthrough");
    types.defineYieldingToFields<Reversi>("Reversi");
    types.defineYieldingToFields<GameBoard>("GameBoard");
    types.defineYieldingToFields<PlayAtBoard>("PlayAtBoard");
    types.defineYieldingToFields<Challenge>("Challenge");
    types.defineYieldingToFields<BoardCommand>("BoardCommand");
}

}  // namespace errant
